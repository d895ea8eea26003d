#include "stress/session.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/output.hpp"
#include "judge/options/find_submissions.hpp"
#include "judge/options/run_options.hpp"
#include "search/problem/subject.hpp"
#include "stress/problem_options.hpp"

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

}  // namespace

judge::Settings settings_for_searching(const cli::Arguments& arguments) {
  judge::Settings settings = judge::read_settings(arguments);
  settings.quick_start = true;
  return settings;
}

Session::Session(const cli::Arguments& command_line, const search::BuiltInProblem& built_in)
    : arguments(command_line),
      host(settings_for_searching(arguments)),
      submissions(submissions_of(host, arguments)),
      built_in_options(built_in.options) {
  cli::catch_interrupts();
  problem = search::open_problem(host, read_problem_options(arguments), built_in, arguments);
}

Session::Session(const cli::Arguments& command_line, const search::ProblemOptions& options)
    : arguments(command_line),
      host(settings_for_searching(arguments)),
      submissions(submissions_of(host, arguments)) {
  cli::catch_interrupts();
  auto opened = std::make_unique<search::AnyProblem>(host, options);
  any_problem = opened.get();
  problem = std::move(opened);
}

int Session::for_each_submission(const std::function<int(const judge::Submission&)>& task) const {
  int status = cli::exit_yes;
  for (judge::Submission submission : submissions) {
    try {
      submission.sources = judge::load(std::move(submission.sources));
      status = std::max(status, task(submission));
    } catch (const search::CannotSearch& error) {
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
