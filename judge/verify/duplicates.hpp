// Finds the tests of a package that give a submission the same input as an earlier one.
#pragma once

#include "judge/verify/findings.hpp"
#include "judge/verify/selection.hpp"

namespace joink::judge {

// A test whose description starts with this repeats another on purpose, as a link does.
inline constexpr const char* repeat_mark = "Repeats ";

// A link repeats a test on purpose. So may a copy in another scored group, which is only a warning.
Check check_duplicates(const Package& package, const Selection& selection, Warnings& warnings);

}  // namespace joink::judge
