#include "stress/session.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/output.hpp"
#include "judge/options/find_submissions.hpp"
#include "judge/options/run_options.hpp"
#include "problem/programs/any_problem.hpp"
#include "problem/programs/problem_options.hpp"
#include "stress/parallel_tester.hpp"

namespace joink::stress {
namespace {

std::vector<judge::Submission> submissions_of(const judge::Host& host,
                                              const cli::Arguments& arguments) {
  judge::Warnings warnings;
  std::vector<judge::Submission> submissions =
      judge::find_submissions(host, {arguments.operands.front()}, warnings);
  print_warnings(warnings);
  return submissions;
}

judge::Settings settings_for_searching(const cli::Arguments& arguments) {
  judge::Settings settings = judge::read_settings(arguments);
  settings.quick_start = true;
  return settings;
}

std::unique_ptr<problem::Problem> open_problem(const judge::Host& host,
                                               const cli::Arguments& arguments,
                                               const problem::BuiltInProblem& built_in) {
  cli::catch_interrupts();
  if (!problem::names_loose_programs(arguments)) {
    if (auto known = built_in.open(arguments, host)) return known;
  }
  for (const cli::Option& option : built_in.options) {
    if (arguments.has(option.name)) {
      throw cli::UsageError("--" + option.name + " does not go with a problem's own programs");
    }
  }
  return std::make_unique<problem::AnyProblem>(host, arguments);
}

}  // namespace

Session::Session(const cli::Arguments& command_line, const problem::BuiltInProblem& built_in)
    : arguments(command_line),
      host(settings_for_searching(arguments)),
      submissions(submissions_of(host, arguments)),
      problem(open_problem(host, arguments, built_in)),
      built_in_options(built_in.options) {}

int Session::for_each_submission(const std::function<int(const judge::Submission&)>& task) const {
  int status = cli::exit_yes;
  for (judge::Submission submission : submissions) {
    try {
      submission.sources = judge::load(std::move(submission.sources));
      status = std::max(status, task(submission));
    } catch (const CannotCompile& error) {
      print_message(fmt::format("joink-stress: {}\n", error.what()));
      status = cli::exit_trouble;
    }
    flush_output();
    if (cli::interrupted()) break;
  }
  if (status == cli::exit_yes) cli::throw_if_interrupted();
  return status;
}

std::string Session::footnote() const {
  return host.sandbox().isolated() ? "" : "It ran without a sandbox (--no-sandbox).\n";
}

}  // namespace joink::stress
