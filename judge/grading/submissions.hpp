// Finds the submissions that a command line names.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/grade.hpp"

namespace joink::judge {

// The file or folder at `path`, or standard input for "-", as one submission.
Submission submission_at(const Host& host, const std::string& path);

// A file is a submission. A folder stands for the files below it that are executable or in a known
// language, in the order of their names; a link that leads out of it is left out, with a warning.
std::vector<Submission> find_submissions(const Host& host, const std::vector<std::string>& paths,
                                         Warnings& warnings);

}  // namespace joink::judge
