// Says which node judged what, and where another node might have judged otherwise. None of this
// goes into the merged report, which is the same as one machine's.
#pragma once

#include <string>

#include "judge/shards/shard_set.hpp"

namespace joink::judge {

// Returns a line for each node, which names its first few submissions, or all of them.
std::string who_judged_what(const ShardSet& shards, bool name_all);

// Warns of languages whose tools differ between nodes, and of submissions whose time would lie on
// the other side of the limit on the fastest or the slowest node.
Warnings node_differences(const ShardSet& shards);

}  // namespace joink::judge
