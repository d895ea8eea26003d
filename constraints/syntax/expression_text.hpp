// Writes expressions as a user would, so that reading them gives them back.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "constraints/tree/constraints.hpp"

namespace joink::constraints {

std::string text_of(const Expression& expression, const Constraints& format);
std::string factor_text_of(const Expression& expression,
                           const Constraints& format);  // It may have brackets.
std::string quoted_text(std::string_view text);
// "u, v"
std::string names_of(const std::vector<FieldId>& fields, const Constraints& format);

}  // namespace joink::constraints
