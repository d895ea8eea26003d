// The list of submissions in the HTML report. Each has a row with a mark for each test, and the row
// opens to show its failed tests, the smallest first.
#pragma once

#include <string>

#include "judge/verify/findings.hpp"

namespace joink::judge {

// Each id that it makes starts with `id`, so that a page can hold several lists.
std::string submissions_html(const Findings& findings, const std::string& id);

}  // namespace joink::judge
