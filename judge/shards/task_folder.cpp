#include "judge/shards/task_folder.hpp"

#include <cstdlib>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// A task can run twice at once after a node is lost, so each run has a report file of its own.
// The script outlasts a SIGTERM, so that the judge can write what it has. Rejected submissions are
// no failure of the task.
constexpr const char* task_script = R"(#!/usr/bin/env bash
echo "on $SLURMD_NODENAME:" >&2
trap : TERM
cd {working_folder} || exit
report={folder}/$SLURM_ARRAY_TASK_ID-$SLURM_JOB_ID-${{SLURM_RESTART_COUNT:-0}}.json
{command}{jobs} --shard="$SLURM_ARRAY_TASK_ID/{count}" --json="$report" -- {operands} >/dev/null
[[ -f $report ]]
)";

std::string shell_words(std::vector<std::string> words) {
  for (std::string& word : words) word = shell_word(word);
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace

TaskFolder::TaskFolder(const SlurmRequest& request) : sbatch_options_(request.sbatch_options) {
  std::string name =
      (fs::absolute(request.shared_folder) / ".joink-slurm-XXXXXX").lexically_normal();
  if (mkdtemp(name.data()) == nullptr) {
    throw_system_error("cannot make a folder for the tasks in " +
                       quote(request.shared_folder.string(), 200) + " (see --slurm-folder)");
  }
  path_ = name;
  replace_file(
      path_ / "task",
      fmt::format(
          task_script, fmt::arg("working_folder", shell_word(fs::current_path().string())),
          fmt::arg("folder", shell_word(name)), fmt::arg("command", shell_words(request.command)),
          fmt::arg("jobs", request.uses_allotted_cores ? R"( --jobs="$SLURM_CPUS_ON_NODE")" : ""),
          fmt::arg("count", request.count), fmt::arg("operands", shell_words(request.operands))));
}

TaskFolder::~TaskFolder() {
  std::error_code ignored;
  if (!is_kept_) fs::remove_all(path_, ignored);
}

// Of two equal options sbatch takes the later, so the user can change only the first of ours.
std::vector<std::string> TaskFolder::sbatch_arguments(const std::string& numbers) const {
  std::vector<std::string> words = {"--job-name=joink", "--chdir=" + fs::current_path().string()};
  words.insert(words.end(), sbatch_options_.begin(), sbatch_options_.end());
  const std::string log = boost::replace_all_copy(path_.string(), "%", "%%") + "/%a.log";
  words.insert(words.end(), {"--array=" + numbers, "--output=" + log, path_ / "task"});
  return words;
}

// NFS remembers for a while that a name was absent, so the folder is listed and no name is tried.
std::vector<fs::path> TaskFolder::new_reports() {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::directory_iterator(path_)) {
    if (file.extension() == ".json" && seen_.insert(file).second) files.push_back(file);
  }
  return files;
}

std::string TaskFolder::last_messages(std::size_t index) const {
  constexpr std::size_t most_bytes = 2000;
  const fs::path log = path_ / fmt::format("{}.log", index + 1);
  if (!exists(log)) return "nothing; can the nodes write to " + escape(path_.string()) + "?";
  const std::string text = read_file(log);
  return escape_lines(trim(text.substr(text.size() - std::min(text.size(), most_bytes))));
}

}  // namespace joink::judge
