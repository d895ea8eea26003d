#include "judge_cli/publish_shards.hpp"

#include <algorithm>

#include "common/cli/interrupt.hpp"
#include "common/text/output.hpp"
#include "judge/shards/fingerprint.hpp"
#include "judge/shards/merge.hpp"
#include "judge/shards/node_comparison.hpp"
#include "judge/verify/summing_up.hpp"
#include "judge_cli/shard_options.hpp"

namespace joink::judge {
namespace {

int exit_status_of_run(const Findings& findings) {
  if (findings.has_judge_error() || findings.count(Verdict::Skipped) > 0) return cli::exit_trouble;
  return findings.count(Verdict::Accepted) == findings.results.size() ? cli::exit_yes
                                                                      : cli::exit_finding;
}

// A share reads as a verification of those submissions alone.
Judged as_shown(Judged share) {
  for (ContestProblem& problem : share.contest.problems) {
    if (!problem.findings || share.work == Work::Run) continue;
    problem.findings->narrowed = true;
    sum_up(*problem.findings);
  }
  return share;
}

}  // namespace

cli::Option strict_option() {
  return {.name = "strict", .help = "Count each warning of a verification as a surprise."};
}

int publish_judged(Judged judged, const cli::Arguments& arguments, const AmendJson& amend_json) {
  const bool is_strict = arguments.has("strict");
  for (ContestProblem& problem : judged.contest.problems) {
    if (is_strict && problem.findings) forbid_warnings(*problem.findings);
  }
  if (judged.work == Work::VerifyContest) {
    publish(judged.contest, arguments, amend_json);
    const bool is_warned = is_strict && !judged.contest.warnings.empty();
    return std::max(exit_status_of(judged.contest), is_warned ? cli::exit_finding : cli::exit_yes);
  }
  const Findings& findings = judged.contest.problems.front().findings.value();
  publish(findings, arguments, amend_json);
  return judged.work == Work::Run ? exit_status_of_run(findings) : exit_status_of(findings);
}

int publish_shard(const Host& host, ShardReport report, const cli::Arguments& arguments) {
  return publish_judged(as_shown(report.judged), arguments, [&](const std::string& json) {
    report.node = this_node(host, report.judged.contest);
    report.settings.merge(deciding_options(host, arguments));
    for (ContestProblem& problem : report.judged.contest.problems) {
      std::optional<Findings>& findings = problem.findings;
      report.fingerprints.push_back(findings ? fingerprint_of(findings->package) : "");
      // A scheduler signals the submissions too, and may have reached the last one before us.
      if (findings && cli::interrupted()) findings->partial = true;
    }
    return with_shard(json, report);
  });
}

Judged merge_with_notes(ShardSet shards, const cli::Arguments& arguments) {
  print_message(who_judged_what(shards, arguments.has("verbose")));
  print_warnings(node_differences(shards));
  return merge_shards(std::move(shards));
}

Judged judge_on_slurm(const cli::Command& command, const cli::Arguments& arguments) {
  ShardSet shards = run_on_slurm(read_slurm_request(command, arguments));
  if (shards.reports().empty()) throw cli::Interrupted();
  return merge_with_notes(std::move(shards), arguments);
}

}  // namespace joink::judge
