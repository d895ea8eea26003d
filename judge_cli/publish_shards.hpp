// Reports what a shard found, or what all the shards found together.
#pragma once

#include "common/cli/command_line.hpp"
#include "judge/shards/shard_set.hpp"
#include "judge_cli/publish.hpp"

namespace joink::judge {

// `verify` and `merge` take this.
cli::Option strict_option();

// Writes the reports, and returns the exit status of the command that did the work.
int publish_judged(Judged judged, const cli::Arguments& arguments,
                   const AmendJson& amend_json = {});

// Does the same for one share. The caller gives the report's shard and findings, and any settings
// that are not options.
int publish_shard(const Host& host, ShardReport report, const cli::Arguments& arguments);

// Says on standard error which node judged what and how the nodes differ, and merges the shards.
Judged merge_with_notes(ShardSet shards, const cli::Arguments& arguments);

// Has a Slurm cluster do the command's work. After an interrupt the findings are partial.
Judged judge_on_slurm(const cli::Command& command, const cli::Arguments& arguments);

}  // namespace joink::judge
