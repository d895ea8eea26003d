// Beginners print prompts, and get the blanks of a label wrong. This tells such an output from a
// wrong one. Other text must be plainly no part of the answer, so "not prime" is never "prime", and
// "1 2" is never "12".
#pragma once

#include <string_view>

#include "judge/package/model/compare.hpp"

namespace joink::judge {

// Says whether the output has each line of the answer, but for blanks, and otherwise only these:
//   - prompts, which end in ':', '?' or '>';
//   - lines of several words without digits, none of which is in the answer;
//   - words before a line of the answer that starts with a number.
bool is_near_miss(std::string_view output, std::string_view answer, const Comparison& how);

}  // namespace joink::judge
