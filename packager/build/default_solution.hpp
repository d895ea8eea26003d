// Chooses the submission that makes the answers, where generators.yaml names none.
#pragma once

#include <string>

#include "judge/package/model/package.hpp"

namespace joink::packager {

// Of the accepted submissions, a model_solution of submissions.yaml comes first, and then C++, C
// and Python, in that order. Returns the path from the package's root, or "" if there is none.
std::string default_solution(const judge::Package& package);

}  // namespace joink::packager
