// Gathers the reports of one command's shards, and refuses those that do not belong together.
#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "judge/shards/shard_report.hpp"

namespace joink::judge {

class ShardSet {
 public:
  // Throws InputError if the report has other settings or packages than an earlier one. Of two
  // reports of one shard the first is kept, unless it is partial.
  void add(ShardReport report);

  bool is_finished(std::size_t index) const;

  // Throws Error, which names the shards, if any is missing or partial. The set must not be empty.
  void require_finished() const;

  // The key is the shard's index.
  const std::map<std::size_t, ShardReport>& reports() const { return reports_; }
  std::map<std::size_t, ShardReport>& reports() { return reports_; }

 private:
  std::map<std::size_t, ShardReport> reports_;
};

// Returns the users' numbers for ascending indices, such as "1-3,7", which Slurm reads too.
std::string shard_numbers(const std::vector<std::size_t>& indices);

}  // namespace joink::judge
