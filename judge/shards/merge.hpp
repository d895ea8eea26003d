// Joins the findings of shards into those that one machine would have had.
#pragma once

#include "judge/shards/shard_set.hpp"

namespace joink::judge {

// The set must not be empty. If it lacks a shard, the findings are partial. Throws InputError if
// shards derived different time limits, and a verdict depends on which of them holds.
Judged merge_shards(ShardSet shards);

}  // namespace joink::judge
