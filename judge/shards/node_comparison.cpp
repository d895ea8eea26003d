#include "judge/shards/node_comparison.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t few_names = 5;

// Equal machines differ by less than this from one measurement to the next.
constexpr double least_real_slowdown = 1.2;

std::string first_names(std::vector<std::string> names, std::size_t most) {
  const std::size_t more = names.size() - std::min(names.size(), most);
  names.resize(names.size() - more);
  return fmt::format("{}{}", fmt::join(names, ", "),
                     more == 0 ? "" : fmt::format(" and {} more", more));
}

using OnResult =
    std::function<void(const std::string& name, const SubmissionResult&, Seconds limit)>;

void for_each_result(const ShardReport& report, const OnResult& visit) {
  for (const ContestProblem& problem : report.judged.contest.problems) {
    if (!problem.findings) continue;
    const std::string prefix = report.judged.work == Work::VerifyContest ? problem.path + ": " : "";
    for (const SubmissionResult& result : problem.findings->results) {
      if (!result.unfinished) visit(prefix + result.name, result, problem.findings->limits.time);
    }
  }
}

void compare_toolchains(const ShardSet& shards, Warnings& warnings) {
  std::map<std::string, std::map<std::string, std::set<std::string>>> nodes_by_language_and_tool;
  for (const ShardReport& report : shards.reports() | std::views::values) {
    for (const auto& [language, tool] : report.node.toolchains) {
      nodes_by_language_and_tool[language][tool].insert(report.node.name);
    }
  }
  for (const auto& [language, nodes_by_tool] : nodes_by_language_and_tool) {
    if (nodes_by_tool.size() < 2) continue;
    std::vector<std::string> camps;
    for (const auto& [tool, nodes] : nodes_by_tool) {
      camps.push_back(fmt::format("{} on {}", tool.empty() ? "none" : "one",
                                  first_names({nodes.begin(), nodes.end()}, few_names)));
    }
    warnings.push_back(fmt::format("the toolchains for {} differ, which can move a verdict: {}",
                                   language, fmt::join(camps, "; ")));
  }
}

void compare_speeds(const ShardSet& shards, Warnings& warnings) {
  std::map<std::string, Seconds> benchmarks;
  for (const ShardReport& report : shards.reports() | std::views::values) {
    Seconds& best = benchmarks.try_emplace(report.node.name, Seconds::max()).first->second;
    best = std::min(best, report.node.benchmark);
  }
  const auto ends =
      std::ranges::minmax_element(benchmarks, {}, [](auto& node) { return node.second; });
  const Seconds fastest = ends.min->second;
  const Seconds slowest = ends.max->second;
  if (slowest < least_real_slowdown * fastest) return;

  std::vector<std::string> in_doubt;
  for (const ShardReport& report : shards.reports() | std::views::values) {
    const Seconds own = benchmarks.at(report.node.name);
    for_each_result(report, [&](const auto& name, const SubmissionResult& result, Seconds limit) {
      const Seconds time = result.peak().cpu;
      if (time * (fastest / own) <= limit && limit < time * (slowest / own)) {
        in_doubt.push_back(name);
      }
    });
  }
  if (in_doubt.empty()) return;
  warnings.push_back(fmt::format(
      "{} is {:.1f} times as fast as {}, which is enough to move the verdict of {}",
      ends.min->first, slowest / fastest, ends.max->first, first_names(in_doubt, few_names)));
}

}  // namespace

std::string who_judged_what(const ShardSet& shards, bool name_all) {
  struct Workload {
    std::vector<std::size_t> indices;
    std::vector<std::string> submissions;
  };
  std::map<std::string, Workload> by_node;
  for (const auto& [index, report] : shards.reports()) {
    Workload& workload = by_node[report.node.name];
    workload.indices.push_back(index);
    for_each_result(report, [&](const std::string& name, const auto&, Seconds) {
      workload.submissions.push_back(name);
    });
  }
  std::string text;
  for (const auto& [node, workload] : by_node) {
    const auto& [indices, submissions] = workload;
    text += escape(fmt::format(
        "{} judged {} {}: {}", node, indices.size() == 1 ? "shard" : "shards",
        shard_numbers(indices),
        submissions.empty() ? "no submissions"
                            : first_names(submissions, name_all ? submissions.size() : few_names)));
    text += "\n";
  }
  return text;
}

Warnings node_differences(const ShardSet& shards) {
  Warnings warnings;
  compare_toolchains(shards, warnings);
  compare_speeds(shards, warnings);
  return warnings;
}

}  // namespace joink::judge
