// Gives each specimen the merits that show without running anything: the bounds that it reaches,
// its kind of answer, its shape, and its size.
#pragma once

#include "common/random/random.hpp"
#include "constraints/draw/beliefs.hpp"
#include "search/cover/specimen.hpp"
#include "search/document/text.hpp"

namespace joink::search {

// The format is that of the beliefs, with names. There is room for so many tests.
void appraise(Pool& pool, const Beliefs& beliefs, const Constraints& format, int tests, int jobs);

// Leaves the specimens no merit but their size.
void keep_only_luck(Pool& pool);

// Puts those last that are too large for a warm run. In both parts the package's tests come first,
// and the others follow so that any beginning has inputs of every merit.
void put_in_order_of_trial(Pool& pool, Random& random);

}  // namespace joink::search
