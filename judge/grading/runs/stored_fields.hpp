// Lists the fields of a test's result for cereal, by which the cache and a shard's report keep it.
#pragma once

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>

#include "judge/grading/runs/test_result.hpp"

// Each list both writes and reads its type. A structured binding must name every field, so a field
// that is added to the type cannot be forgotten here: the list stops compiling. Released
// reports must stay readable, so a changed list needs a new `shard_format`, and the old list must
// be kept for reading. The reports in testdata/fixtures/shards check this.
#define JOINK_FIELDS(Type, ...)                   \
  template <class Archive>                        \
  void serialize(Archive& archive, Type& whole) { \
    auto& [__VA_ARGS__] = whole;                  \
    archive(__VA_ARGS__);                         \
  }

namespace joink::judge {

JOINK_FIELDS(Usage, cpu, wall, memory_bytes)
JOINK_FIELDS(Picture, media_type, bytes)
JOINK_FIELDS(TestResult, verdict, usage, message, judge_message, team_message, score, cut_short,
             reused, out, err, dialogue, picture)

}  // namespace joink::judge
