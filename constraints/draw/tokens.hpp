// Turns tokens into the numbers that are drawn and edited, and back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "constraints/tree/rule.hpp"

namespace joink::constraints {

// It takes the tokens that Exact::of_token takes.
std::optional<Number> number_of(std::string_view token);
std::string token_of(Number number, int decimals = 0);
// The value of that token.
Exact exact_of(Number number, int decimals = 0);

}  // namespace joink::constraints
