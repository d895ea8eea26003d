// The folder through which Slurm's tasks get their script, and hand in their reports and messages.
#pragma once

#include <cstddef>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "judge/shards/slurm_run.hpp"

namespace joink::judge {

class TaskFolder {
 public:
  // Makes a new private folder in the shared one. Its name starts with a dot, so that it is never
  // taken for a folder of submissions.
  explicit TaskFolder(const SlurmRequest& request);
  TaskFolder(const TaskFolder&) = delete;
  TaskFolder& operator=(const TaskFolder&) = delete;
  ~TaskFolder();

  const std::filesystem::path& path() const { return path_; }
  void keep() { is_kept_ = true; }

  // These submit the shards with these numbers, such as "1-3,7".
  std::vector<std::string> sbatch_arguments(const std::string& numbers) const;

  // Returns the files of the reports that have come in since the last call.
  std::vector<std::filesystem::path> new_reports();

  // Returns the end of what the shard's latest task wrote to standard error.
  std::string last_messages(std::size_t index) const;

 private:
  std::filesystem::path path_;
  std::vector<std::string> sbatch_options_;
  std::set<std::filesystem::path> seen_;
  bool is_kept_ = false;
};

}  // namespace joink::judge
