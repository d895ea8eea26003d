// Reads constraints from their text. docs/constraints.md describes the notation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "constraints/syntax/scanner.hpp"
#include "constraints/tree/rule.hpp"

namespace joink::constraints {

// The name is that of the file or the option. The arguments are those that a group of tests gives
// its validators: if they hold a comparison, they are further conditions, such as "n <= 100".
// Throws InputError for a mistake, and where the bounds alone show that no input fits.
Constraints parse_constraints(std::string_view text, const std::string& name,
                              const std::vector<std::string>& arguments = {});

}  // namespace joink::constraints
