// Rotate, as the stress tester and the packager take it. It does everything in-process and exactly.
#pragma once

#include "recipe/problem_template.hpp"
#include "search/problem/problem.hpp"

namespace joink::rotate_problem {

search::BuiltInProblem for_stress_testing();
recipe::ProblemTemplate for_packaging();

}  // namespace joink::rotate_problem
