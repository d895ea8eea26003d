// The programs of a Polygon package: its checker, interactor, validators and solutions.
#pragma once

#include <string>
#include <vector>

#include "packager/export/polygon_groups.hpp"
#include "packager/export/targets.hpp"

namespace joink::packager {

struct PolygonSource {
  std::string path;
  std::string type;  // This names the compiler, as "cpp.g++17" does.
  std::string
      tag;  // A solution has its verdict here, and a file for solutions the types that get it.
};

struct PolygonAssets {
  PolygonSource checker;
  std::optional<PolygonSource> interactor;
  std::vector<PolygonSource> validators;
  std::vector<PolygonSource> solutions;
  std::vector<PolygonSource> resources;
  bool has_percent_points = false;  // The checker's points are a percentage of the test's.
};

// Both add the programs' files to `result`.
PolygonAssets add_polygon_jury(const ExportedProblem& exported,
                               const std::vector<PolygonGroup>& groups, Export& result);
void add_polygon_solutions(const ExportedProblem& exported, PolygonAssets& assets, Export& result);

// Returns Polygon's type for an id of languages.yaml, or nothing if we know of none.
std::string polygon_type(const std::string& language, const std::string& standard = "");

}  // namespace joink::packager
