// Arranges a package's groups as folders of the legacy format, so that each submission earns what
// it earns in the package.
//
// That format has no 'require_pass'. Where each group requires the one before it, judging stops at
// the first that fails. Any other group starts with a copy of the tests that it requires.
#pragma once

#include <string>
#include <vector>

#include "packager/export/exported_problem.hpp"

namespace joink::packager {

struct LegacyTest {
  ExportedTest test;
  std::string name;
  double points = 0;
};

struct LegacyFolder {
  std::string name;
  judge::Scoring scoring;  // Only the members that stand for the legacy keys are set, and `source`.
  std::vector<LegacyTest> tests;
  std::vector<LegacyFolder> folders;
};

// Returns the folder data/.
LegacyFolder legacy_layout(const ExportedProblem& exported);

}  // namespace joink::packager
