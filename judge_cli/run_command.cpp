#include "judge_cli/run_command.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "judge/options/find_submissions.hpp"
#include "judge/options/overrides.hpp"
#include "judge/options/run_options.hpp"
#include "judge/package/model/excerpt.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge_cli/choose_limits.hpp"
#include "judge_cli/publish.hpp"
#include "judge_cli/publish_shards.hpp"
#include "judge_cli/shard_options.hpp"
#include "recipe/stale_data.hpp"

namespace joink::judge {
namespace {

void keep_chosen_tests(const cli::Arguments& arguments, Package& package) {
  std::vector<Glob> patterns;
  for (const std::string& pattern : arguments.all("test")) {
    patterns.emplace_back(pattern, Location{"--test"});
  }
  if (patterns.empty()) return;
  package = excerpt_of(std::move(package), patterns);
  if (!package.tests.empty()) return;
  throw InputError({"--test"}, "no test matches " + quote(patterns.front().text()) +
                                   "; a pattern is a test's or a group's name, such as "
                                   "'secret/small' or '*/*/*edge*'");
}

// This is all that `run` knows before it judges the first submission.
struct RunPlan {
  Findings findings;
  std::vector<Submission> submissions;
};

RunPlan plan_run(const Host& host, const cli::Arguments& arguments) {
  if (const auto named = arguments.text("package")) recipe::require_fresh_data(*named);
  cli::Progress progress;
  const Package whole =
      package_to_judge_with(host, arguments, arguments.operands, progress.as_callback());
  Findings findings{
      .package = whole, .sandboxed = host.sandbox().isolated(), .warnings = whole.warnings};
  keep_chosen_tests(arguments, findings.package);
  findings.input_sizes = input_sizes_of(findings.package);
  std::vector<Submission> submissions =
      whole.metadata.submit_answer ? find_answer_sets(arguments.operands)
                                   : find_submissions(host, arguments.operands, findings.warnings);
  for (Submission& submission : submissions) {
    if (arguments.has("all-tests")) submission.stop = Stop::Never;
  }
  choose_limits(host, whole, progress.as_callback(), findings);
  return {std::move(findings), std::move(submissions)};
}

Judged judge_here(const Host& host, RunPlan plan) {
  auto& [findings, submissions] = plan;
  cli::Progress progress;
  findings.results = grade_until_interrupted(host, findings.package, submissions, findings.limits,
                                             progress.as_callback());
  findings.partial = std::ranges::any_of(findings.results, &SubmissionResult::unfinished);
  read_failed_inputs(findings);
  return judged_package(Work::Run, std::move(findings));
}

// A time limit that was derived here holds on every node, so that all submissions get the same.
Judged judge_run_on_slurm(const Host& host, const Findings& planned, cli::Arguments arguments) {
  if (planned.has_derived_time_limit) {
    const double widening = host.settings().applied_to({.time = Seconds(1)}).time.count();
    arguments.options["time-limit"] = {fmt::format("{}", planned.limits.time.count() / widening)};
  }
  Judged judged = judge_on_slurm(run_command(), arguments);
  judged.contest.problems.front().findings->has_derived_time_limit |=
      planned.has_derived_time_limit;
  return judged;
}

// Shards deal the submissions out by their positions, so they must all have found the same list.
std::string list_text(const std::vector<Submission>& submissions) {
  Digest names;
  for (const Submission& submission : submissions) names.add(submission.name);
  return fmt::format("{} from {} on, with the digest {:.8}",
                     count_of(std::ssize(submissions), "path"), submissions.front().name,
                     names.finish());
}

int judge_and_report(const cli::Arguments& arguments) {
  cli::catch_interrupts();
  const std::optional<Shard> shard = read_shard(arguments);
  const Host host(read_settings(arguments));
  check_report_files(host, arguments);
  RunPlan plan = plan_run(host, arguments);
  if (arguments.has("slurm")) {
    return publish_judged(judge_run_on_slurm(host, plan.findings, arguments), arguments);
  }
  if (!shard) return publish_judged(judge_here(host, std::move(plan)), arguments);
  const std::string list = list_text(plan.submissions);
  shard->keep_share(plan.submissions);
  return publish_shard(host,
                       {.shard = *shard,
                        .settings = {{"the list of submissions", list}},
                        .judged = judge_here(host, std::move(plan))},
                       arguments);
}

}  // namespace

cli::Command run_command() {
  const cli::Options own = {
      {.name = "package",
       .value = "DIR",
       .help = "A package or plain tests, as a folder or a zip (default: our Rotate set)."},
      {.name = "test",
       .value = "PATTERN",
       .repeatable = true,
       .help = "Run only the tests or groups that match, such as 'secret/small/*edge*'."},
      {.name = "all-tests", .help = "Run every test, also after a failure."},
  };
  return {
      .name = "run",
      .operands = "SUBMISSION...",
      .description =
          "Compiles submissions and judges them in a sandbox. Each is a source file, a ready "
          "executable, or a folder of such.\n"
          "Exit status: 0 if all are accepted, 1 if any is rejected, 2 if any could not be judged.",
      .options =
          own + override_options() + report_options() + shard_options() + submission_options(),
      .examples = {{"joink-judge run my.cpp", "Judge one solution to Rotate."},
                   {"joink-judge run my.cpp --package .", "Run the samples in this folder."},
                   {"joink-judge run class/ --html report.html", "Judge a folder of them."},
                   {"joink-judge run archive/ --slurm 100 --sbatch '--time 60'",
                    "Share a large folder among the nodes of a cluster."},
                   {"joink-judge run old.cpp --input-file A-large.in --output-file A-large.out",
                    "Judge one that opens files by name."}},
      .run = judge_and_report};
}

}  // namespace joink::judge
