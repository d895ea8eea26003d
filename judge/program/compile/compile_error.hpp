// Words a compiler's failure, and names its cause where the compiler's own message hides it.
#pragma once

#include <string>

#include "judge/program/compile/recipe.hpp"
#include "judge/sandbox/run_result.hpp"

namespace joink::judge {

std::string describe_compile_error(const Recipe& recipe, const RunResult& run);

}  // namespace joink::judge
