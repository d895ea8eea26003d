// Draws the conclusions that span a package's submissions. It needs only the findings, and not the
// package's files, so it can be done where the findings of shards are merged.
#pragma once

#include "judge/verify/findings.hpp"

namespace joink::judge {

// Turns the assessments into the check "submissions", the time range and warnings. Call it once.
void sum_up(Findings& findings);

// Adds the check that there are no warnings, which --strict asks for. A package that is not
// verified stays so.
void forbid_warnings(Findings& findings);

}  // namespace joink::judge
