#include "stress/commands.hpp"

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/output.hpp"
#include "judge/options/output_file.hpp"
#include "judge/options/run_options.hpp"
#include "judge/program/run/file_io_hint.hpp"
#include "search/programs/problem_programs.hpp"
#include "search/programs/statement_of_input.hpp"
#include "stress/finding_report.hpp"
#include "stress/keeping.hpp"
#include "stress/mutation_report.hpp"
#include "stress/problem_options.hpp"

namespace joink::stress {
namespace fs = std::filesystem;
namespace {

void adopt_holes(search::Problem& problem, MutationReport& report) {
  const fs::path file = fs::path(report.solution).filename();
  for (Mutant& mutant : report.mutants) {
    if (mutant.fate != Fate::Hole || !mutant.failure->is_validated) continue;
    const search::Mutation& change = mutant.mutation;
    mutant.adopted_as =
        problem
            .adopt(mutant.failure->input, "mutant-" + file.stem().string(),
                   fmt::format("Stops {} with {} for {} in {}.", escape(file.string()),
                               quote(change.to), quote(change.from),
                               quote(trim(mutant.source_line), 100)))
            .test;
  }
}

// Someone who forgot to name their problem would be baffled by what the built-in one says.
void mention_default_problem(const Session& session) {
  const search::ProblemOptions options = read_problem_options(session.arguments);
  if (options.package_or_adopter() || options.names_loose_programs()) return;
  print_message("note: the problem is " + session.problem->package().metadata.name +
                ", since neither --package nor --reference names another\n");
}

using Investigation = std::function<search::Finding(search::Subject&, const search::ShowProgress&)>;

// Runs a search or a shrinking on one submission, reports and keeps what it gives, and returns the
// exit status.
int investigate(const Session& session, const judge::Submission& submission,
                const Investigation& work) {
  cli::Progress progress;
  progress.show("compiling");
  search::Subject subject(session.host, *session.problem, submission);
  const search::Finding finding =
      work(subject, [&](const std::string& line) { progress.show(line); });
  progress.clear();
  std::string report =
      describe_finding(*session.problem, submission.name, finding) + session.footnote();
  const std::string statistics = session.arguments.has("stats") ? describe_statistics(finding) : "";
  if (!finding.failure) {
    print(report + statistics);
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
  print(report + statistics + (session.submissions.size() > 1 ? "\n" : ""));
  if (!finding.fault.empty()) throw Error(finding.fault);
  return cli::exit_finding;
}

// It goes to standard error, since it differs from run to run.
std::string describe_cost(const judge::Usage& cost, const judge::RunLimits& limits) {
  if (cost.memory_bytes == 0) return "";
  return fmt::format("It used {:.3f} s of {:g} s, and {:.1f} MiB of {} MiB.\n", cost.cpu.count(),
                     limits.time.count(), cost.memory_mib(), limits.memory_mib);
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
  const auto [validity, reason] = session.problem->validate(input.bytes);
  if (validity == judge::Validity::Invalid) input.objection = reason;
  if (input.objection) mention_default_problem(session);
  return input;
} catch (const InputError&) {
  mention_default_problem(session);
  throw;
}

}  // namespace

int find_command(const cli::Arguments& arguments, const search::BuiltInProblem& built_in) {
  const search::SearchBounds bounds = read_bounds(arguments, 20);
  const Session session(arguments, built_in);
  check_keeping_options(session);
  return session.for_each_submission([&](const judge::Submission& submission) {
    return investigate(session, submission,
                       [&](search::Subject& subject, const search::ShowProgress& show) {
                         return search::find(subject, *session.problem, bounds, show);
                       });
  });
}

int shrink_command(const cli::Arguments& arguments, const search::BuiltInProblem& built_in) {
  const search::SearchBounds bounds = read_bounds(arguments, 0);
  const std::string path = input_path(arguments);
  const Session session(arguments, built_in);
  check_keeping_options(session);
  const GivenInput input = read_given_input(session, path);
  if (input.objection) {
    throw InputError({path}, "this input is not valid, so there is nothing to shrink: " +
                                 escape_lines(*input.objection));
  }
  return session.for_each_submission([&](const judge::Submission& submission) {
    return investigate(
        session, submission, [&](search::Subject& subject, const search::ShowProgress& show) {
          std::optional<search::Failure> failure = subject.gate.rerun(input.bytes).failure;
          if (!failure) {
            throw InputError({path},
                             escape(submission.name) +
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
          return search::shrink(subject, *session.problem,
                                session.problem->attribute(subject, std::move(*failure)),
                                bounds.shrinking, show);
        });
  });
}

int replay_command(const cli::Arguments& arguments, const search::BuiltInProblem& built_in) {
  const std::string path = input_path(arguments);
  const Session session(arguments, built_in);
  const GivenInput input = read_given_input(session, path);
  if (input.objection) {
    print_warnings({"a correct solution may fail this: " + *input.objection});
  }
  return session.for_each_submission([&](const judge::Submission& submission) {
    search::Subject subject(session.host, *session.problem, submission);
    const search::Observation run = subject.gate.rerun(input.bytes);
    const std::optional<search::Failure>& failure = run.failure;
    const char* const success = run.is_unanswered
                                    ? "ended well, but there is no answer to hold its output to\n"
                                    : "passed\n";
    print(escape(submission.name) + ": " +
          (failure
               ? describe_failure(*session.problem, session.problem->attribute(subject, *failure)) +
                     session.problem->advise(*failure)
               : success) +
          session.footnote());
    print_message(describe_cost(run.cost, session.problem->limits()));
    return failure ? cli::exit_finding : cli::exit_yes;
  });
}

int mutate_command(const cli::Arguments& arguments, const search::BuiltInProblem& built_in) {
  const search::SearchBounds bounds = read_bounds(arguments, 3);
  const std::optional<std::string> json = arguments.text("json");
  // The solution is its own reference where nothing else gives the answers.
  cli::Arguments with_reference = arguments;
  if (const auto options = read_problem_options(arguments);
      options.names_loose_programs() && !options.package_or_adopter()) {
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
    if (arguments.has("adopt")) adopt_holes(*session.problem, report);
    if (json && json != "-") replace_file(*json, mutants_as_json(report));
  } catch (const std::runtime_error&) {
    show();
    throw;
  }
  show();
  return report.count(Fate::Hole) == 0 ? cli::exit_yes : cli::exit_finding;
}

int constraints_command(const cli::Arguments& arguments) try {
  const search::ProblemOptions options = or_default_package(read_problem_options(arguments));
  cli::catch_interrupts();
  print(search::state_input(judge::Host(judge::read_settings(arguments)), options,
                            read_bounds(arguments, 20).search));
  return cli::exit_yes;
} catch (const search::BrokenExample& complaint) {
  print(std::string(complaint.what()) + "\n");
  return cli::exit_finding;
}

}  // namespace joink::stress
