// Turns a plan into the files of an ICPC package's data folder.
#pragma once

#include <functional>
#include <string>

#include "common/text/files.hpp"
#include "generator/plan.hpp"

namespace joink {

// Makes NAME.in, NAME.ans by the literal rules, and NAME.yaml, or no files if the plan adapts
// and nothing of the test fits. A request that is not met is an InputError with its line.
//
// The boards depend on the plan's seed and turn, the test's group, and the test's own entry; not on
// its name, or on any other test.
FileContents test_files(const Plan& plan, const PlanTest& test);

// Makes each test_group.yaml, which gives the points and tells the validators the limits and turn.
FileContents group_files(const Plan& plan);

// Makes the files of every test and group. A plan that adapts drops a test that repeats another.
// `before` is called as each test is begun.
FileContents plan_files(const Plan& plan,
                        const std::function<void(const PlanTest&)>& before = nullptr);

// Makes the line of a test_group.yaml that tells the input validator these limits.
std::string validator_arguments(const InputLimits& limits);

}  // namespace joink
