#include "judge/cli/commands.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/cli/installation.hpp"
#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/cli/doctor.hpp"
#include "judge/cli/find_submissions.hpp"
#include "judge/cli/output_file.hpp"
#include "judge/cli/run_options.hpp"
#include "judge/grading/generation.hpp"
#include "judge/package/excerpt.hpp"
#include "judge/report/report.hpp"
#include "judge/verify/time_limit.hpp"
#include "judge/verify/verify.hpp"

namespace joink::judge {
namespace {

struct Format {
  const char* option;
  std::string (*write)(const Findings&);
};

constexpr std::array<Format, 3> formats{
    {{"json", json_report}, {"junit", junit_report}, {"html", html_report}}};

void check_output_files(const Host& host, const cli::Arguments& arguments) {
  std::set<std::string> taken;
  for (const Format& format : formats) {
    const std::optional<std::string> path = arguments.text(format.option);
    if (path && path != "/dev/null" && !taken.insert(*path).second) {
      throw cli::UsageError("only one report can go to " +
                            (path == "-" ? "standard output" : escape(*path)));
    }
    check_output_file(host, arguments, format.option);
  }
}

// Users of BAPCtools expect the current folder, but a script must not depend on where it runs.
std::string package_or_ours(const std::optional<std::string>& named) {
  if (named) return *named;
  if (is_package_folder(".")) {
    print_warnings(
        {"using joink's own problem set; for the one in this folder, pass '--package .'"});
  }
  return default_package();
}

// A report that cannot be written does not cost the user the others. An interrupt ends the program
// only once they are all written.
void publish(const Findings& findings, const cli::Arguments& arguments) {
  print_warnings(findings.warnings);
  std::string text = text_report(findings, {.terminal = cli::terminal_of(cli::Stream::Output),
                                            .every_test = arguments.has("verbose"),
                                            .show_output = arguments.has("show-output"),
                                            .verbose_option = "--verbose"});
  std::exception_ptr failure;
  for (const Format& format : formats) {
    const std::optional<std::string> path = arguments.text(format.option);
    try {
      if (path == "-") text = format.write(findings);
      if (path && path != "-") replace_file(*path, format.write(findings));
    } catch (const Error&) {
      failure = std::current_exception();
    }
  }
  print(text);
  flush_output();
  if (failure) std::rethrow_exception(failure);
  cli::throw_if_interrupted();
}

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
  check_output_files(host, arguments);
  const std::string path = package_or_ours(arguments.text("package"));
  cli::Progress progress;
  const Package whole = load_package(host, path, progress.as_callback());
  Findings findings{
      .package = whole, .sandboxed = host.sandbox().isolated(), .warnings = whole.warnings};
  keep_chosen_tests(arguments, findings.package);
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

Findings verify_operand(const cli::Arguments& arguments) {
  std::optional<std::string> named = arguments.text("package");
  if (!arguments.operands.empty() && std::exchange(named, arguments.operands.front())) {
    throw cli::UsageError("the package is named twice");
  }
  const Host host(read_settings(arguments));
  check_output_files(host, arguments);
  const std::string path = package_or_ours(named);
  cli::Progress progress;
  return verify(host, load_package(host, path, progress.as_callback()),
                {.all_tests = arguments.has("all-tests"),
                 .keep_partial = true,
                 .on_progress = progress.as_callback()});
}

}  // namespace

int run_command(const cli::Arguments& arguments) {
  cli::catch_interrupts();
  const Findings findings = judge_operands(arguments);
  publish(findings, arguments);
  if (findings.has_judge_error() || findings.count(Verdict::Skipped) > 0) return cli::exit_trouble;
  return findings.count(Verdict::Accepted) == findings.results.size() ? cli::exit_yes
                                                                      : cli::exit_finding;
}

int verify_command(const cli::Arguments& arguments) {
  cli::catch_interrupts();
  const Findings findings = verify_operand(arguments);
  publish(findings, arguments);
  if (findings.has_judge_error()) return cli::exit_trouble;
  return findings.surprises().empty() ? cli::exit_yes : cli::exit_finding;
}

int doctor_command(const cli::Arguments& arguments) {
  constexpr Names<Health, 3> health_names{{"ok", "missing", "BROKEN"}};
  bool broken = false;
  for (const auto& [subject, health, detail] : diagnose(read_settings(arguments))) {
    std::string margin = fmt::format("{:<8} {:<11}", health_names[health], escape(subject));
    for (const std::string& line : split_lines(escape_lines(detail))) {
      print(fmt::format("{:<20} {}\n", std::exchange(margin, ""), line));
    }
    broken = broken || health == Health::Broken;
  }
  return broken ? cli::exit_finding : cli::exit_yes;
}

}  // namespace joink::judge
