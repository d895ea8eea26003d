// The tree under an ICPC package's data/: which tests there are, and in which order and groups.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/package/model/package.hpp"

namespace joink::judge {

inline constexpr std::size_t max_data_entries = 400'000;
inline constexpr std::size_t max_data_depth = 16;

// Fills in the package's tests and groups, from sample/ and secret/. Its validators must be known.
void read_tests(Package& package);

// Returns the tests of a folder such as "invalid_input", which are there to try the validators.
std::vector<Test> read_validator_tests(const Package& package, const std::string& name,
                                       Warnings& warnings);

}  // namespace joink::judge
