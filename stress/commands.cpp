#include "stress/commands.hpp"

#include <fmt/format.h>

#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/output.hpp"
#include "judge/options/output_file.hpp"
#include "judge/program/run/file_io_hint.hpp"
#include "problem/programs/problem_options.hpp"
#include "stress/finding_report.hpp"
#include "stress/keeping.hpp"
#include "stress/mutation_report.hpp"

namespace joink::stress {
namespace fs = std::filesystem;
namespace {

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

void adopt_holes(problem::Problem& problem, MutationReport& report, const fs::path& package) {
  const fs::path file = fs::path(report.solution).filename();
  for (Mutant& mutant : report.mutants) {
    if (mutant.fate != Fate::Hole || !mutant.failure->is_validated) continue;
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

// Someone who forgot to name their problem would be baffled by what the built-in one says.
void mention_default_problem(const Session& session) {
  const cli::Arguments& arguments = session.arguments;
  if (arguments.has("package") || arguments.has("adopt") || arguments.has("reference")) return;
  print_message("note: the problem is " + session.problem->package().metadata.name +
                ", since neither --package nor --reference names another\n");
}

using Investigation = std::function<Finding(ParallelTester&, const ShowProgress&)>;

// Runs a search or a shrinking on one submission, reports and keeps what it gives, and returns the
// exit status.
int investigate(const Session& session, const judge::Submission& submission,
                const Investigation& work) {
  ParallelTester tester(session.host, *session.problem, submission, session.problem->limits());
  cli::Progress progress;
  const Finding finding = work(tester, [&](const std::string& line) { progress.show(line); });
  progress.clear();
  std::string report =
      describe_finding(*session.problem, submission.name, finding) + session.footnote();
  if (!finding.failure) {
    print(report);
    return cli::exit_yes;
  }
  const std::string hint = judge::io_hint(submission.sources.files, session.host.settings().io);
  if (!hint.empty() && finding.search.inputs == 0 && !finding.failure->wrong_case) {
    report += "Hint: " + escape(hint) + "\n";
  }
  if (finding.search.inputs == 0) mention_default_problem(session);
  // Files come first, so that a closed pipe does not cost them; and if they fail, all is printed.
  try {
    keep(session, finding, submission.name, report);
  } catch (const std::runtime_error&) {
    print(report + "\nIt could not be kept. The input is:\n" + finding.failure->input);
    throw;
  }
  print(report + (session.submissions.size() > 1 ? "\n" : ""));
  if (!finding.fault.empty()) throw Error(finding.fault);
  return cli::exit_finding;
}

std::string input_path(const cli::Arguments& arguments) {
  std::string path = arguments.operand_or(1, "-");
  if (path == "-" && arguments.operands.front() == "-") {
    throw cli::UsageError("only one file can come from standard input");
  }
  return path;
}

struct GivenInput {
  std::string bytes;
  std::optional<std::string> objection;
};

GivenInput read_given_input(const Session& session, const std::string& path) try {
  GivenInput input{session.problem->read_input(path)};
  input.objection = session.problem->make_jury()->objection(input.bytes);
  if (input.objection) mention_default_problem(session);
  return input;
} catch (const InputError&) {
  mention_default_problem(session);
  throw;
}

}  // namespace

int find_command(const cli::Arguments& arguments, const problem::BuiltInProblem& built_in) {
  const SearchBounds bounds = read_bounds(arguments, 20);
  const Session session(arguments, built_in);
  check_keeping_options(session);
  return session.for_each_submission([&](const judge::Submission& submission) {
    return investigate(session, submission, [&](ParallelTester& tester, const ShowProgress& show) {
      return find(tester, *session.problem, bounds, show);
    });
  });
}

int shrink_command(const cli::Arguments& arguments, const problem::BuiltInProblem& built_in) {
  const SearchBounds bounds = read_bounds(arguments, 0);
  const std::string path = input_path(arguments);
  const Session session(arguments, built_in);
  check_keeping_options(session);
  const GivenInput input = read_given_input(session, path);
  if (input.objection) {
    throw InputError({path}, "this input is not valid, so there is nothing to shrink: " +
                                 escape_lines(*input.objection));
  }
  return session.for_each_submission([&](const judge::Submission& submission) {
    return investigate(session, submission, [&](ParallelTester& tester, const ShowProgress& show) {
      std::optional<problem::Failure> failure = tester.run(input.bytes).failure;
      if (!failure) {
        throw InputError({path}, escape(submission.name) +
                                     " does not fail on this input, so there is nothing to shrink");
      }
      if (const auto reference = arguments.text("reference");
          reference && !failure->jury_fault.empty() &&
          failure->result.verdict == judge::Verdict::TimeLimit) {
        throw InputError({path},
                         "the reference " + escape(*reference) +
                             " is too slow for this input, so its answer is not known; name "
                             "a faster one, or let 'joink-stress find' seek a small input");
      }
      return shrink(tester, *session.problem,
                    session.problem->attribute(tester, std::move(*failure)), bounds.shrinking,
                    show);
    });
  });
}

int replay_command(const cli::Arguments& arguments, const problem::BuiltInProblem& built_in) {
  const std::string path = input_path(arguments);
  const Session session(arguments, built_in);
  const GivenInput input = read_given_input(session, path);
  if (input.objection) {
    print_warnings({"a correct solution may fail this: " + *input.objection});
  }
  return session.for_each_submission([&](const judge::Submission& submission) {
    ParallelTester tester(session.host, *session.problem, submission, session.problem->limits());
    const std::optional<problem::Failure> failure = tester.run(input.bytes).failure;
    print(escape(submission.name) + ": " +
          (failure
               ? describe_failure(*session.problem, session.problem->attribute(tester, *failure))
               : "passed\n") +
          session.footnote());
    return failure ? cli::exit_finding : cli::exit_yes;
  });
}

int mutate_command(const cli::Arguments& arguments, const problem::BuiltInProblem& built_in) {
  const SearchBounds bounds = read_bounds(arguments, 3);
  const std::optional<std::string> json = arguments.text("json");
  // The solution is its own reference where nothing else gives the answers.
  cli::Arguments with_reference = arguments;
  if (problem::names_loose_programs(arguments) && !arguments.has("package") &&
      !arguments.has("adopt")) {
    with_reference.options.try_emplace("reference", arguments.operands);
  }
  const Session session(with_reference, built_in);
  if (session.submissions.size() > 1 || fs::is_directory(session.submissions.front().name)) {
    throw InputError({arguments.operands.front()}, "expected one source file");
  }
  judge::check_output_file(session.host, arguments, "json");
  cli::Progress progress;
  MutationReport report = mutate(session.host, *session.problem, session.submissions.front(),
                                 bounds, [&](const std::string& line) { progress.show(line); });
  progress.clear();

  const auto show = [&] {
    print(json == "-" ? mutants_as_json(report)
                      : describe_mutants(*session.problem, report) + session.footnote());
  };
  try {
    if (const auto package = arguments.text("adopt")) {
      adopt_holes(*session.problem, report, *package);
    }
    if (json && json != "-") replace_file(*json, mutants_as_json(report));
  } catch (const std::runtime_error&) {
    show();
    throw;
  }
  show();
  return report.count(Fate::Hole) == 0 ? cli::exit_yes : cli::exit_finding;
}

}  // namespace joink::stress
