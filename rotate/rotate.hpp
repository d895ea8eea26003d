// Rotate, as the stress tester and the packager take it. It does everything in-process and exactly.
#pragma once

#include "problem/problem.hpp"
#include "recipe/problem_template.hpp"

namespace joink::rotate_problem {

problem::BuiltInProblem for_stress_testing();
recipe::ProblemTemplate for_packaging();

}  // namespace joink::rotate_problem
