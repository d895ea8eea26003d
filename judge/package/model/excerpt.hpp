// Cuts a package down to some of its tests.
#pragma once

#include <vector>

#include "judge/package/model/package.hpp"

namespace joink::judge {

// Keeps the tests that match one of the patterns, which may be none. An excerpt gives no scores,
// and its verdict is that of the first failed test.
Package excerpt_of(Package package, const std::vector<Glob>& patterns);

}  // namespace joink::judge
