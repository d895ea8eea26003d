#include "judge/shards/slurm_jobs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "common/text/words.hpp"
#include "judge/process/child.hpp"
#include "judge/process/memory_file.hpp"

namespace joink::judge {
namespace {

std::string slurm_program(const std::string& name) {
  if (const auto path = find_program(name)) return *path;
  throw Error("--slurm needs " + name +
              ", which is not installed; it is in the package slurm-client. Without Slurm, "
              "run each --shard I/N yourself, and merge their reports");
}

// The user's defaults for squeue and scancel are filters, which could hide our jobs from them.
std::vector<std::string> slurm_environment() {
  std::vector<std::string> environment = users_environment();
  std::erase_if(environment, [](const std::string& variable) {
    return variable.starts_with("SQUEUE_") || variable.starts_with("SCANCEL_");
  });
  return environment;
}

std::string ask_slurm(const std::string& program, std::vector<std::string> words) {
  words.insert(words.begin(), slurm_program(program));
  const Descriptor in = empty_memory_file();
  const Descriptor out = empty_memory_file();
  const Descriptor err = empty_memory_file();
  if (Child(words, slurm_environment(), {in.get(), out.get(), err.get()}).wait()) {
    return read_memory_file(out);
  }
  throw Error(program + " failed: " + escape_lines(trim(read_memory_file(err))));
}

// Slurm holds a task for ever once it has failed to start, with a reason such as "launch failed
// requeued held". Some versions write underscores for the blanks.
bool is_held_after_failure(const std::string& reason) {
  return to_lower(reason).find("requeue") != std::string::npos ||
         reason.starts_with("launch failed");
}

}  // namespace

SlurmJobs::SlurmJobs() {
  for (const char* program : {"sbatch", "squeue", "scancel"}) slurm_program(program);
}

std::string SlurmJobs::submit(std::vector<std::string> sbatch_arguments) {
  sbatch_arguments.insert(sbatch_arguments.begin(), "--parsable");
  const std::string answer = ask_slurm("sbatch", std::move(sbatch_arguments));
  // A site's wrapper may print lines of its own first, and a cluster's name may follow the id.
  const std::vector<std::string> lines = split_lines(trim(answer));
  const std::string id = lines.empty() ? "" : lines.back().substr(0, lines.back().find(';'));
  if (!parse_integer(id)) throw Error("sbatch gave no job id, but " + quote(answer, 200));
  return *ids_.insert(id).first;
}

// Asking for the jobs by their ids would be an error once Slurm has forgotten them.
SlurmJobs::Queue SlurmJobs::queue() const {
  Queue tasks;
  for (const std::string& line : split_lines(ask_slurm(
           "squeue", {"--me", "--all", "--array", "--noheader", "--format=%F %K %T %r"}))) {
    const std::vector<std::string> words = split_words(line);
    if (words.size() < 4 || !ids_.contains(words[0])) continue;
    const std::string reason = fmt::format("{}", fmt::join(words.begin() + 3, words.end(), " "));
    if (is_held_after_failure(reason)) continue;
    if (const auto number = parse_number<std::size_t>(words[1])) {
      tasks[*number] = words[2] == "PENDING" ? reason : "";
    }
  }
  return tasks;
}

void SlurmJobs::cancel() const noexcept try {
  if (ids_.empty()) return;
  std::vector<std::string> words = {"--quiet"};
  words.insert(words.end(), ids_.begin(), ids_.end());
  ask_slurm("scancel", words);
} catch (const std::exception& failure) {
  print_message("warning: jobs may be left in Slurm's queue, since ");
  print_message(failure.what());
  print_message("\n");
}

}  // namespace joink::judge
