// The array jobs that one command has given to Slurm. This is the only code that calls sbatch,
// squeue and scancel.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace joink::judge {

class SlurmJobs {
 public:
  // The key is a task's number, and the value is why it waits, or is empty if it has started.
  using Queue = std::map<std::size_t, std::string>;

  // Throws Error if Slurm's commands are not installed.
  SlurmJobs();
  SlurmJobs(const SlurmJobs&) = delete;
  SlurmJobs& operator=(const SlurmJobs&) = delete;
  ~SlurmJobs() { cancel(); }

  // Returns the new job's id. This and `queue` throw Error, with Slurm's words, if Slurm refuses.
  std::string submit(std::vector<std::string> sbatch_arguments);

  // Returns our tasks that have yet to end.
  Queue queue() const;

  void cancel() const noexcept;

 private:
  std::set<std::string> ids_;
};

}  // namespace joink::judge
