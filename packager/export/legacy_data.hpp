// Writes data/ in the legacy format. That has settings only for folders, so a test with settings of
// its own gets a folder.
#pragma once

#include <string>

#include "packager/export/exported_problem.hpp"

namespace joink::packager {

struct LegacyFlags {
  std::string input_validator;    // Every input validator gets the arguments that this one has.
  bool has_output_flags = false;  // If it is false, problem.yaml has the output validator's flags.
  bool has_worth = false;         // The output validator is an adapter that needs a worth_flag.
};

void add_legacy_data(const ExportedProblem& exported, const LegacyFlags& flags, Archive& files);

}  // namespace joink::packager
