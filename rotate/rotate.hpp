// Rotate, as the stress tester and the packager take it. It does everything in-process and exactly.
#pragma once

#include "problem/problem.hpp"
#include "problem/problem_template.hpp"

namespace joink::rotate_problem {

problem::BuiltInProblem for_stress_testing();
problem::ProblemTemplate for_packaging();

}  // namespace joink::rotate_problem
