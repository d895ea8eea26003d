#include "stress/commands.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/output.hpp"
#include "judge/cli/find_submissions.hpp"
#include "judge/cli/output_file.hpp"
#include "judge/cli/run_options.hpp"
#include "judge/program/file_io_hint.hpp"
#include "stress/finding_report.hpp"
#include "stress/mutation_report.hpp"
#include "stress/replay_line.hpp"

namespace joink::stress {
namespace fs = std::filesystem;
namespace {

// What every command starts from.
struct Setup {
  Setup(const cli::Arguments& arguments, const problem::BuiltInProblem& built_in)
      : host(judge::read_settings(arguments)),
        problem(built_in.open(arguments, host)),
        problem_options(built_in.options) {
    judge::Warnings warnings;
    submissions = judge::find_submissions(host, {arguments.operands.front()}, warnings);
    print_warnings(warnings);
  }

  std::string footnote() const {
    return host.sandbox().isolated() ? "" : "It ran without a sandbox (--no-sandbox).\n";
  }

  // The worst status that `task` returns. One that cannot be built stops no other.
  int for_each_submission(const std::function<int(const judge::Submission&)>& task) const {
    cli::catch_interrupts();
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

  judge::Host host;
  std::unique_ptr<problem::Problem> problem;
  cli::Options problem_options;
  std::vector<judge::Submission> submissions;
};

SearchBounds read_bounds(const cli::Arguments& arguments, double default_seconds) {
  constexpr double most = 1e6;
  SearchBounds bounds{
      .search = judge::Seconds(arguments.number("seconds", 0.01, most).value_or(default_seconds)),
      .shrinking = judge::Seconds(arguments.number("shrink-seconds", 0, most).value_or(20))};
  if (const auto files = arguments.integer("files", 1, 1'000'000'000'000'000'000)) {
    bounds.files = *files;
  }
  return bounds;
}

// Saves and adopts the counterexample, and adds to `report` what became of it.
void keep(const Setup& setup, const Finding& finding, const cli::Arguments& arguments,
          const std::string& submission, std::string& report) {
  const std::string& input = finding.failure->input;
  if (const auto path = arguments.text("out")) replace_file(*path, input);
  report += "Replay: " + replay_line(arguments, submission, input, setup.problem_options) + "\n";
  const auto package = arguments.text("adopt");
  if (!package) return;
  if (finding.is_flaky() || finding.reruns == 0) {
    report += "It was not adopted: a test must be seen to fail the submission every time.\n";
    return;
  }
  const fs::path file = fs::path(submission).filename();
  const std::string name = arguments.text("name").value_or("regression-" + file.stem().string());
  const problem::Adoption adoption = setup.problem->adopt(
      *package, input, name, "Stops the bug in " + escape(file.string()) + ".");
  report +=
      (adoption.is_new ? "Adopted as " : "The set has it already, as ") + adoption.test + ".\n";
}

void adopt_holes(problem::Problem& problem, MutationReport& report, const fs::path& package) {
  const fs::path file = fs::path(report.solution).filename();
  for (Mutant& mutant : report.mutants) {
    if (mutant.fate != Fate::Hole) continue;
    const Mutation& change = mutant.mutation;
    mutant.adopted_as =
        problem
            .adopt(package, mutant.failure->input, "mutant-" + file.stem().string(),
                   fmt::format("Stops {} with {} for {} in {}.", escape(file.string()),
                               quote(change.to), quote(change.from),
                               quote(trim(mutant.source_line), 100)))
            .test;
  }
}

int search(const Setup& setup, const judge::Submission& submission, const SearchBounds& bounds,
           const cli::Arguments& arguments) {
  ParallelTester tester(setup.host, *setup.problem, submission, setup.problem->limits());
  cli::Progress progress;
  const Finding finding =
      find(tester, *setup.problem, bounds, [&](const std::string& line) { progress.show(line); });
  progress.clear();
  std::string report =
      describe_finding(*setup.problem, submission.name, finding) + setup.footnote();
  if (!finding.failure) {
    print(report);
    return cli::exit_yes;
  }
  const std::string hint = judge::io_hint(submission.sources.files, setup.host.settings().io);
  if (!hint.empty() && !finding.failure->wrong_case) report += "Hint: " + escape(hint) + "\n";
  // Files come first, so that a closed pipe does not cost them; and if they fail, all is printed.
  try {
    keep(setup, finding, arguments, submission.name, report);
  } catch (const std::runtime_error&) {
    print(report + "\nIt could not be kept. The input is:\n" + finding.failure->input);
    throw;
  }
  print(report + (setup.submissions.size() > 1 ? "\n" : ""));
  if (!finding.fault.empty()) throw Error(finding.fault);
  return cli::exit_finding;
}

}  // namespace

int find_command(const cli::Arguments& arguments, const problem::BuiltInProblem& built_in) {
  const SearchBounds bounds = read_bounds(arguments, 20);
  if (arguments.has("name") && !arguments.has("adopt")) {
    throw cli::UsageError("--name needs --adopt");
  }
  if (arguments.text("out") == "-") {
    throw cli::UsageError("--out takes a file; the report has standard output");
  }
  const Setup setup(arguments, built_in);
  if (arguments.has("out") && setup.submissions.size() > 1) {
    throw cli::UsageError("--out holds one counterexample, so it needs one submission");
  }
  judge::check_output_file(setup.host, arguments, "out");
  return setup.for_each_submission([&](const judge::Submission& submission) {
    return search(setup, submission, bounds, arguments);
  });
}

int replay_command(const cli::Arguments& arguments, const problem::BuiltInProblem& built_in) {
  const std::string path = arguments.operand_or(1, "-");
  if (path == "-" && arguments.operands.front() == "-") {
    throw cli::UsageError("only one file can come from standard input");
  }
  const Setup setup(arguments, built_in);
  const std::string input = setup.problem->read_input(path);
  if (const auto objection = setup.problem->make_jury()->objection(input)) {
    print_warnings({"a correct solution may fail this: " + *objection});
  }
  return setup.for_each_submission([&](const judge::Submission& submission) {
    ParallelTester tester(setup.host, *setup.problem, submission, setup.problem->limits());
    const std::optional<problem::Failure> failure = tester.run(input).failure;
    print(escape(submission.name) + ": " +
          (failure ? describe_failure(*setup.problem, *failure) : "passed\n") + setup.footnote());
    return failure ? cli::exit_finding : cli::exit_yes;
  });
}

int mutate_command(const cli::Arguments& arguments, const problem::BuiltInProblem& built_in) {
  const SearchBounds bounds = read_bounds(arguments, 3);
  const std::optional<std::string> json = arguments.text("json");
  const Setup setup(arguments, built_in);
  if (setup.submissions.size() > 1 || fs::is_directory(setup.submissions.front().name)) {
    throw InputError({arguments.operands.front()}, "expected one source file");
  }
  judge::check_output_file(setup.host, arguments, "json");
  cli::catch_interrupts();
  cli::Progress progress;
  MutationReport report = mutate(setup.host, *setup.problem, setup.submissions.front(), bounds,
                                 [&](const std::string& line) { progress.show(line); });
  progress.clear();

  const auto show = [&] {
    print(json == "-" ? mutants_as_json(report)
                      : describe_mutants(*setup.problem, report) + setup.footnote());
  };
  try {
    if (const auto package = arguments.text("adopt")) adopt_holes(*setup.problem, report, *package);
    if (json && json != "-") replace_file(*json, mutants_as_json(report));
  } catch (const std::runtime_error&) {
    show();
    throw;
  }
  show();
  return report.count(Fate::Hole) == 0 ? cli::exit_yes : cli::exit_finding;
}

}  // namespace joink::stress
