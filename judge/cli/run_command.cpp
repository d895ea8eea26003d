#include "judge/cli/run_command.hpp"

#include <algorithm>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "judge/cli/find_packages.hpp"
#include "judge/cli/find_submissions.hpp"
#include "judge/cli/publish.hpp"
#include "judge/cli/run_options.hpp"
#include "judge/grading/generation.hpp"
#include "judge/package/excerpt.hpp"
#include "judge/verify/time_limit.hpp"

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

// A fault among the package's example submissions must not keep the user's from being judged.
void set_limits(const Host& host, const Package& whole, const cli::OnProgress& on_progress,
                Findings& findings) {
  const RunLimits stated = findings.limits = host.settings().applied_to(whole.metadata.limits);
  try {
    findings.limits = limits_for(host, whole, on_progress);
  } catch (const std::runtime_error& fault) {
    findings.warnings.push_back(std::string("no time limit can be derived: ") + fault.what());
  }
  findings.has_derived_time_limit = findings.limits.time != stated.time;
}

Findings judge_operands(const cli::Arguments& arguments) {
  const Host host(read_settings(arguments));
  check_report_files(host, arguments);
  const std::string path = package_or_ours(arguments.text("package"));
  cli::Progress progress;
  const Package whole = load_package(host, path, progress.as_callback());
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
  set_limits(host, whole, progress.as_callback(), findings);
  findings.results = grade_until_interrupted(host, findings.package, submissions, findings.limits,
                                             progress.as_callback());
  findings.partial = std::ranges::any_of(findings.results, &SubmissionResult::unfinished);
  return findings;
}

int judge_and_report(const cli::Arguments& arguments) {
  cli::catch_interrupts();
  const Findings findings = judge_operands(arguments);
  publish(findings, arguments);
  if (findings.has_judge_error() || findings.count(Verdict::Skipped) > 0) return cli::exit_trouble;
  return findings.count(Verdict::Accepted) == findings.results.size() ? cli::exit_yes
                                                                      : cli::exit_finding;
}

}  // namespace

cli::Command run_command() {
  const cli::Options own = {
      {.name = "package",
       .value = "DIR",
       .help = "An ICPC or Polygon package, as a folder or a zip (default: our Rotate set)."},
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
      .options = own + report_options() + submission_options(),
      .examples = {{"joink-judge run my.cpp", "Judge one solution to Rotate."},
                   {"joink-judge run class/ --html report.html", "Judge a folder of them."},
                   {"joink-judge run old.cpp --input-file A-large.in --output-file A-large.out",
                    "Judge one that opens files by name."}},
      .run = judge_and_report};
}

}  // namespace joink::judge
