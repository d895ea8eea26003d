// The default output validator of the ICPC format, in process.
//
// Texts are compared token by token, at full length and with NUL as a byte like any other. Only a
// finite decimal counts as a number: "inf", "nan", "0x10" and "1e999" are words, and match only
// the same word.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/error.hpp"
#include "judge/sandbox/data.hpp"

namespace joink::judge {

struct Comparison {
  bool case_sensitive = false;
  bool space_change_sensitive = false;
  bool line_break_sensitive = false;  // Those after the last token never count.
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
};

// Throws InputError at `where`.
Comparison parse_comparison(const std::vector<std::string>& flags, const Location& where);

bool tokens_match(std::string_view found, std::string_view expected, const Comparison& how);

// Returns the first difference in words, or nothing if the output is right.
std::optional<std::string> compare(const Data& output, const Data& answer, const Comparison& how);

// Says whether the output is not the answer, but only for the late digits of real numbers.
bool differs_in_late_digits(const Data& output, const Data& answer);

std::optional<double> parse_decimal(std::string_view token);

}  // namespace joink::judge
