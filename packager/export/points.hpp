// What the tests and groups of a scored package are worth, in whichever version of the format.
#pragma once

#include <string>

#include "judge/package/model/package.hpp"

namespace joink::packager {

// `test` is the index of one of the group's own tests.
double points_of(const judge::Package& package, const judge::Group& group, std::size_t test);

// It is infinite where the validator or a grader decides, and the package states no maximum.
double best_score(const judge::Package& package, const judge::Group& group);

// Says whether one failed test costs all of the group's points.
bool is_all_or_nothing(const judge::Group& group);

// Returns the indices of the tests that must pass for the group to count, directly or through other
// groups.
std::vector<std::size_t> required_tests(const judge::Package& package, const judge::Group& group);

}  // namespace joink::packager
