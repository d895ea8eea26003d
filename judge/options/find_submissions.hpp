// Finds the submissions that a command line names.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/judging/grade.hpp"

namespace joink::judge {

// A file is a submission, and "-" is one on standard input. A folder stands for the files below it
// that are executable or in a known language, in the order of their names. Whatever else may be
// somebody's work gets a warning, as does a link that leads out of the folder.
std::vector<Submission> find_submissions(const Host& host, const std::vector<std::string>& paths,
                                         Warnings& warnings);

// Returns a program that the user names by itself. It brings what it includes or imports from the
// user's folders, though nothing of a package's. A package's own program brings no more than usual.
Sources users_program(const std::string& path, Role role = Role::Submission);

// For a submit-answer problem, each file, folder or zip is one submission.
std::vector<Submission> find_answer_sets(const std::vector<std::string>& paths);

// Tells whether the file is in a known language, or is an executable.
bool is_submission(const Host& host, const std::filesystem::path& path);

}  // namespace joink::judge
