#include "judge_cli/shard_options.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/installation.hpp"
#include "common/text/shell.hpp"
#include "judge/shards/fingerprint.hpp"
#include "judge_cli/publish.hpp"

namespace joink::judge {
namespace {

std::optional<std::size_t> read_task_count(const cli::Arguments& arguments) {
  return arguments.integer("slurm", 1, Shard::max_count);
}

void check_slurm_options(const cli::Arguments& arguments) {
  if (!read_task_count(arguments)) {
    for (const std::string name : {"sbatch", "slurm-folder"}) {
      if (arguments.has(name)) throw cli::UsageError("--" + name + " needs --slurm");
    }
  } else if (arguments.has("shard")) {
    throw cli::UsageError("--slurm runs every shard, so it cannot go with --shard");
  } else if (std::ranges::count(arguments.operands, "-") > 0) {
    throw cli::UsageError("--slurm needs files, since the nodes cannot read our standard input");
  }
}

// The other options say how to judge, and a new one is taken to be such.
bool is_about_reports_or_shards(const std::string& name) {
  return name == "strict" ||
         std::ranges::count(report_options() + shard_options(), name, &cli::Option::name) > 0;
}

}  // namespace

cli::Options shard_options() {
  return {
      {.name = "shard",
       .value = "I/N",
       .help = "Do only share I of N. The command merge joins the shares' JSON reports."},
      {.name = "slurm",
       .value = "N",
       .help = "Run N shards as a Slurm array, and merge their reports."},
      {.name = "sbatch",
       .value = "OPTIONS",
       .repeatable = true,
       .help = "Pass these to sbatch, such as '--partition short --cpus-per-task 8'."},
      {.name = "slurm-folder",
       .value = "DIR",
       .help = "A folder that the nodes share and can write to (default: the current one)."},
  };
}

std::optional<Shard> read_shard(const cli::Arguments& arguments) {
  check_slurm_options(arguments);
  const std::optional<std::string> text = arguments.text("shard");
  if (!text) return std::nullopt;
  const std::size_t slash = text->find('/');
  const std::size_t number = parse_number<std::size_t>(text->substr(0, slash)).value_or(0);
  const std::size_t count = parse_number<std::size_t>(text->substr(slash + 1)).value_or(0);
  if (slash == std::string::npos || number < 1 || number > count || count > Shard::max_count) {
    arguments.expected("shard", fmt::format("I/N, such as 2/8, with I from 1 to N and N at most {}",
                                            Shard::max_count));
  }
  return Shard{.index = number - 1, .count = count};
}

std::map<std::string, std::string> deciding_options(const Host& host,
                                                    const cli::Arguments& arguments) {
  // What the package and the languages hold counts, and where they are does not.
  const std::set<std::string> free_to_differ = {"jobs", "no-cache", "package", "languages"};
  std::map<std::string, std::string> settings;
  for (const auto& [name, values] : arguments.options) {
    if (is_about_reports_or_shards(name) || free_to_differ.contains(name)) continue;
    settings["--" + name] = fmt::format("{}", fmt::join(values, " "));
  }
  for (const std::filesystem::path& file : host.settings().language_files) {
    settings["the hash of the languages' files"] += fingerprint_of_file(file).substr(0, 8);
  }
  return settings;
}

SlurmRequest read_slurm_request(const cli::Command& command, const cli::Arguments& arguments) {
  SlurmRequest request{.count = read_task_count(arguments).value(),
                       .command = {judge_program(), command.name},
                       .operands = arguments.operands,
                       .uses_allotted_cores = !arguments.has("jobs"),
                       .shared_folder = arguments.text("slurm-folder").value_or(".")};
  for (const cli::Option& option : command.options) {
    if (is_about_reports_or_shards(option.name)) continue;
    for (const std::string& value : arguments.all(option.name)) {
      request.command.push_back("--" + option.name + (value.empty() ? "" : "=" + value));
      if (value.empty() && !option.value.empty()) request.command.emplace_back();
    }
  }
  if (const auto jobs = arguments.text("jobs")) {
    request.sbatch_options = {"--cpus-per-task=" + *jobs};
  }
  for (const std::string& text : arguments.all("sbatch")) {
    std::ranges::move(split_command(text, {"--sbatch"}),
                      std::back_inserter(request.sbatch_options));
  }
  return request;
}

}  // namespace joink::judge
