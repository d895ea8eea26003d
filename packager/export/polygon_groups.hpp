// Flattens a package's groups into Polygon's, whose points add up, and each of which is either all
// or nothing, or scored test by test. CMS's subtasks are made from these too.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "packager/export/exported_problem.hpp"

namespace joink::packager {

struct PolygonTest {
  const ExportedTest* test = nullptr;
  double points = 0;
};

struct PolygonGroup {
  std::string name;  // It is empty for the tests that need no group.
  bool is_complete = false;
  std::vector<PolygonTest> tests;
  std::set<std::string> dependencies;

  double points() const;
};

// A problem without scores has groups only if its input validators need to tell them apart. Throws
// InputError for scoring that such groups cannot express, and names `system` in it.
std::vector<PolygonGroup> polygon_groups(const ExportedProblem& exported,
                                         const std::string& system);

}  // namespace joink::packager
