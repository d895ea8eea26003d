// Tells the engine what it needs to know of a problem's programs and of a submission.
#pragma once

#include <vector>

#include "search/engine/options.hpp"
#include "search/programs/problem_programs.hpp"

namespace joink::search {

EngineOptions engine_options_for(const ProblemPrograms& programs, std::vector<Generator> generators,
                                 const judge::FileSet& submission);

}  // namespace joink::search
