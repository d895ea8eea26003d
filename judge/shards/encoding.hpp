// Turns a shard's findings into text and back, exactly: contestants' raw bytes and every digit of
// a time survive.
#pragma once

#include <optional>
#include <string>

#include "judge/shards/shard_report.hpp"

namespace joink::judge {

// Of a package, only what the reports show is kept, so that merging does not need the package.
std::string encode_shard(const ShardReport& report);

// Returns nothing if encode_shard did not write the text.
std::optional<ShardReport> decode_shard(const std::string& text);

}  // namespace joink::judge
