#include "judge_cli/publish.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/options/output_file.hpp"
#include "judge/report/report.hpp"

namespace joink::judge {
namespace {

// `Found` is Findings or Contest.
template <class Found>
struct Format {
  const char* option;
  std::string (*write)(const Found&);
};

template <class Found>
constexpr std::array<Format<Found>, 3> formats{
    {{"json", json_report}, {"junit", junit_report}, {"html", html_report}}};

template <class Found>
void write_reports(const Found& found, const cli::Arguments& arguments,
                   const AmendJson& amend_json) {
  std::string text = text_report(found, {.terminal = cli::terminal_of(cli::Stream::Output),
                                         .every_test = arguments.has("verbose"),
                                         .show_output = arguments.has("show-output"),
                                         .verbose_option = "--verbose"});
  std::exception_ptr failure;
  for (const Format<Found>& format : formats<Found>) {
    const std::optional<std::string> path = arguments.text(format.option);
    if (!path) continue;
    try {
      std::string report = format.write(found);
      if (amend_json && format.option == std::string_view("json")) report = amend_json(report);
      if (path == "-") {
        text = std::move(report);
      } else {
        replace_file(*path, report);
      }
    } catch (const Error&) {
      failure = std::current_exception();
    }
  }
  print(text);
  flush_output();
  if (failure) std::rethrow_exception(failure);
  cli::throw_if_interrupted();
}

// Among several problems, each warning must say which one it is about.
Warnings located_warnings(const ContestProblem& problem) {
  Warnings warnings = problem.findings ? problem.findings->warnings : Warnings();
  const std::string path = escape(problem.path);
  const std::string folder = path.ends_with('/') ? path : path + "/";
  for (std::string& warning : warnings) {
    if (!warning.starts_with(folder)) warning.insert(0, path + ": ");
  }
  return warnings;
}

int exit_status_for(Standing standing) {
  if (standing == Standing::Sound) return cli::exit_yes;
  return standing == Standing::Surprising ? cli::exit_finding : cli::exit_trouble;
}

}  // namespace

cli::Options report_options() {
  return {
      {.name = "verbose", .help = "List each test with its time, memory and message."},
      {.name = "show-output", .help = "Show the output and standard error of failed tests."},
      {.name = "json", .value = "FILE", .help = "Write a JSON report; - is standard output."},
      {.name = "junit", .value = "FILE", .help = "Write a JUnit XML report."},
      {.name = "html", .value = "FILE", .help = "Write the report as one web page."},
  };
}

void check_report_files(const Host& host, const cli::Arguments& arguments) {
  std::set<std::string> taken;
  for (const auto& format : formats<Findings>) {
    const std::optional<std::string> path = arguments.text(format.option);
    if (path && path != "/dev/null" && !taken.insert(*path).second) {
      throw cli::UsageError("only one report can go to " +
                            (path == "-" ? "standard output" : escape(*path)));
    }
    check_output_file(host, arguments, format.option);
  }
}

void publish(const Findings& findings, const cli::Arguments& arguments,
             const AmendJson& amend_json) {
  print_warnings(findings.warnings);
  write_reports(findings, arguments, amend_json);
}

void publish(const Contest& contest, const cli::Arguments& arguments, const AmendJson& amend_json) {
  print_warnings(contest.warnings);
  for (const ContestProblem& problem : contest.problems) print_warnings(located_warnings(problem));
  write_reports(contest, arguments, amend_json);
}

int exit_status_of(const Findings& verification) {
  return exit_status_for(verification.standing());
}

int exit_status_of(const Contest& contest) {
  int status = cli::exit_yes;
  for (const ContestProblem& problem : contest.problems) {
    status = std::max(status, exit_status_for(problem.standing()));
  }
  return status;
}

}  // namespace joink::judge
