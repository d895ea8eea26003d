// The options by which `run` and `verify` share their work among machines.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/cli/command_line.hpp"
#include "judge/shards/slurm_run.hpp"

namespace joink::judge {

// These are --shard, --slurm, --sbatch and --slurm-folder.
cli::Options shard_options();

// Call this before long work. It also checks that the other three are used as they must be.
std::optional<Shard> read_shard(const cli::Arguments& arguments);

// Returns the options on which results depend, each under its name with the dashes.
std::map<std::string, std::string> deciding_options(const Host& host,
                                                    const cli::Arguments& arguments);

// The request is for tasks that each run `command` with these arguments, on a share of the work.
SlurmRequest read_slurm_request(const cli::Command& command, const cli::Arguments& arguments);

}  // namespace joink::judge
