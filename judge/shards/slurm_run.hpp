// Runs the shards of a command as a Slurm array. Each task writes its report to a folder that the
// nodes share. A shard that has left the queue without a finished report is submitted again.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "judge/shards/shard_set.hpp"

namespace joink::judge {

struct SlurmRequest {
  std::size_t count = 1;
  std::vector<std::string> command;  // This is the program, its command and its options.
  std::vector<std::string> operands;
  bool uses_allotted_cores = true;  // The command has no --jobs of its own.
  std::vector<std::string> sbatch_options;
  std::filesystem::path shared_folder;
};

// Tells of its progress on standard error, and leaves no job behind. After an interrupt it returns
// what had been judged, which may be nothing. If a shard fails three times it throws Error, and
// keeps the other shards' reports.
ShardSet run_on_slurm(const SlurmRequest& request);

}  // namespace joink::judge
