// Where things are in a Rotate problem set, which is an ICPC package in the 2025-09 format.
#pragma once

#include <filesystem>

#include "generator/plan.hpp"

namespace joink::rotate_problem {

// The setter writes this, and the plan.
inline constexpr const char* statement_source = "generators/statement.md";

// A build makes these, the statement, and most of data/.
inline constexpr const char* validator_file = "input_validators/validate/validate.cpp";
inline constexpr const char* checker_file = "output_validator/check.cpp";
inline constexpr const char* too_large_input = "data/invalid_input/n-too-large.in";
inline constexpr const char* too_long_input = "data/invalid_input/too-many-cases.in";

Plan load_plan(const std::filesystem::path& root);

}  // namespace joink::rotate_problem
