// Shares out the maximum score of data/secret among its groups and tests, as 2025-09 and its drafts
// prescribe.
#pragma once

#include "judge/package/icpc/rules.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {

// Sets what each group's tests are worth, and who decides their scores. Throws InputError for a
// pass-fail group whose score is not known.
void share_out_scores(Package& package, ScoringStyle style);

}  // namespace joink::judge
