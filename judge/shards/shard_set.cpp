#include "judge/shards/shard_set.hpp"

#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

std::string setting_text(const ShardReport& report, const std::string& name) {
  const auto setting = report.settings.find(name);
  if (setting == report.settings.end()) return "not given";
  return setting->second.empty() ? "given" : quote(setting->second, 200);
}

void require_same_settings(const ShardReport& report, const ShardReport& earlier) {
  const auto require_same = [&](const std::string& name, const auto& here, const auto& there) {
    if (here == there) return;
    throw InputError({report.file},
                     fmt::format("it does not belong with {}: {} is {} here, and {} there",
                                 escape(earlier.file), escape(name), here, there));
  };
  const Names<Work, 3> commands{{"run", "verify", "verify of several packages"}};
  require_same("the command", commands[report.judged.work], commands[earlier.judged.work]);
  require_same("the number of shards", report.shard.count, earlier.shard.count);
  require_same("the number of packages", report.fingerprints.size(), earlier.fingerprints.size());
  for (const ShardReport* either : {&report, &earlier}) {
    for (const std::string& name : either->settings | std::views::keys) {
      require_same(name, setting_text(report, name), setting_text(earlier, name));
    }
  }
}

void require_same_packages(const ShardReport& report, const ShardReport& earlier) {
  for (std::size_t i = 0; i < report.fingerprints.size(); ++i) {
    const ContestProblem& here = report.judged.contest.problems[i];
    const ContestProblem& there = earlier.judged.contest.problems[i];
    if (!here.findings || !there.findings) continue;
    if (report.fingerprints[i] == earlier.fingerprints[i] &&
        here.findings->package.tests.size() == there.findings->package.tests.size()) {
      continue;
    }
    throw InputError(
        {report.file},
        fmt::format("it does not belong with {}: the package {} had other settings, "
                    "tests or programs here than {} had there",
                    escape(earlier.file), quote(here.path, 200), quote(there.path, 200)));
  }
}

}  // namespace

void ShardSet::add(ShardReport report) {
  if (!reports_.empty()) require_same_settings(report, reports_.begin()->second);
  for (const ShardReport& earlier : reports_ | std::views::values) {
    require_same_packages(report, earlier);
  }
  const std::size_t index = report.shard.index;
  if (!is_finished(index)) reports_[index] = std::move(report);
}

bool ShardSet::is_finished(std::size_t index) const {
  return reports_.contains(index) && !reports_.at(index).is_partial();
}

void ShardSet::require_finished() const {
  const std::size_t count = reports_.begin()->second.shard.count;
  std::vector<std::size_t> missing;
  for (std::size_t index = 0; index < count; ++index) {
    if (!reports_.contains(index)) {
      missing.push_back(index);
    } else if (!is_finished(index)) {
      throw InputError({reports_.at(index).file},
                       fmt::format("shard {}/{} was interrupted; run it again", index + 1, count));
    }
  }
  if (missing.empty()) return;
  const bool one = missing.size() == 1;
  throw Error(fmt::format("{} {} of {} {} missing; merge needs the report of every shard",
                          one ? "shard" : "shards", shard_numbers(missing), count,
                          one ? "is" : "are"));
}

std::string shard_numbers(const std::vector<std::size_t>& indices) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
    while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) ++last;
    runs.push_back(first == last ? std::to_string(indices[first] + 1)
                                 : fmt::format("{}-{}", indices[first] + 1, indices[last] + 1));
  }
  return fmt::format("{}", fmt::join(runs, ","));
}

}  // namespace joink::judge
