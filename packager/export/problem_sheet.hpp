// What contestants see of a package.
#pragma once

#include <vector>

#include "packager/export/exported_problem.hpp"
#include "packager/preview/booklet.hpp"

namespace joink::packager {

// The files of an interactive problem's test may hold its secrets, so they are not shown unasked.
// A very long sample is cut short.
std::vector<Sample> samples_to_show(const ExportedProblem& exported);

// Adds the samples and attachments that contestants download. `folder` ends with a slash.
void add_downloads(const ExportedProblem& exported, const std::string& folder, Archive& files);

// The sheet has no label yet.
Sheet sheet_of(const ExportedProblem& exported, const Statement& statement);

}  // namespace joink::packager
