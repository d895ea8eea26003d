// Turns a plan into the files of an ICPC package's data folder.
#pragma once

#include <string>
#include <vector>

#include "common/text/files.hpp"
#include "generator/plan.hpp"

namespace joink {

// The boards depend on the plan's seed and turn, the test's group, and the test's own entry; not
// on its name, or on any other test. A request that is not met is an InputError with its line.
std::vector<Case> generate_cases(const Plan& plan, const PlanTest& test);

// NAME.in, NAME.ans by the literal rules, and NAME.yaml with the purpose. None if the plan adapts
// and nothing of the test fits.
FileContents test_files(const Plan& plan, const PlanTest& test);

// The line of a test_group.yaml that tells the input validator these limits.
std::string validator_arguments(const Limits& limits);

// Each test_group.yaml: the points, and the arguments that tell the validators the limits and turn.
FileContents group_files(const Plan& plan);

}  // namespace joink
