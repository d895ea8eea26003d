#include "stress/commands.hpp"

#include <fmt/format.h>

#include "common/board/case_file.hpp"
#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/output.hpp"
#include "judge/grading/hints.hpp"
#include "stress/adopt.hpp"
#include "stress/report.hpp"

namespace joink::stress {
namespace fs = std::filesystem;
namespace {

// What every command starts from.
struct Session {
  explicit Session(const cli::Arguments& arguments)
      : host(judge::read_settings(arguments)),
        problem(read_problem(arguments, host.settings())),
        name(arguments.operands.front()),
        style{problem.corpus.rotation, cli::terminal_of(cli::Stream::Output).colour} {}

  judge::Sources sources() const {
    return judge::load({.path = name, .language = host.settings().language});
  }
  Subject subject() const {
    return {host, build(host, sources(), name), problem.limits, style.rotation};
  }
  std::string footnote() const {
    return host.sandbox().isolated() ? "" : "It ran without a sandbox (--no-sandbox).\n";
  }

  judge::Host host;
  Problem problem;
  std::string name;
  ReportStyle style;
};

SearchBounds read_bounds(const cli::Arguments& arguments, double default_seconds) {
  constexpr double most = 1e6;
  SearchBounds bounds{
      .search = judge::Seconds(arguments.number("seconds", 0.01, most).value_or(default_seconds)),
      .shrinking = judge::Seconds(arguments.number("shrink-seconds", 0, most).value_or(20))};
  if (const auto files = arguments.integer("files", 1, widest_limits.max_cases))
    bounds.files = *files;
  return bounds;
}

// A path that starts with a dash would be read as an option.
std::string operand_word(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

// With the options that change how the submission runs or what is right.
std::string replay_line(const cli::Arguments& arguments, const Cases& cases) {
  std::string command = "joink-stress replay " + operand_word(arguments.operands.front());
  if (const auto saved = arguments.text("out")) {
    command += " " + operand_word(*saved);
  } else {
    std::string feed = R"(printf '%s\n')";
    for (const std::string& line : split_lines(format_input(cases))) feed += " " + shell_word(line);
    command = feed + " | " + command;
  }
  cli::Options options = judge::submission_options();
  options.insert(options.end(), {{.name = "rotation"}, {.name = "package"}});
  for (const cli::Option& option : options) {
    if (option.name == "jobs") continue;
    for (const std::string& value : arguments.all(option.name)) {
      command += " --" + option.name + (value.empty() ? "" : "=" + shell_word(value));
    }
  }
  if (arguments.has("adopt") && !arguments.has("package"))
    command += " --package=" + shell_word(*arguments.text("adopt"));
  return command;
}

void keep(const Finding& finding, const cli::Arguments& arguments, const std::string& submission) {
  const Cases& cases = finding.failure->cases;
  if (const auto path = arguments.text("out")) {
    try {
      replace_file(*path, format_input(cases));
    } catch (const Error&) {
      print("\nIt could not be saved. The input is:\n" + format_input(cases));
      throw;
    }
  }
  print("Replay: " + replay_line(arguments, cases) + "\n");
  const auto package = arguments.text("adopt");
  if (!package) return;
  if (finding.is_flaky()) {
    print("It was not adopted: a test must fail the submission every time.\n");
    return;
  }
  const fs::path file = fs::path(submission).filename();
  const std::string test =
      adopt(*package, cases, arguments.text("name").value_or("regression-" + file.stem().string()),
            "Stops the bug in " + escape(file.string()) + ".");
  print("Adopted as " + test + ".\n");
}

}  // namespace

int find_command(const cli::Arguments& arguments) {
  const SearchBounds bounds = read_bounds(arguments, 20);
  if (arguments.text("out") == "-")
    throw cli::UsageError("--out takes a file; the report has standard output");
  cli::catch_interrupts();
  const Session session(arguments);
  Subject subject = session.subject();
  cli::Progress progress;
  const Finding finding = find(subject, session.problem.corpus, bounds,
                               [&](const std::string& line) { progress.show(line); });
  progress.clear();
  print(describe_finding(session.name, finding, session.style) + session.footnote());
  if (!finding.failure) {
    flush_output();
    cli::throw_if_interrupted();
    return cli::exit_yes;
  }
  const std::string hint = judge::io_hint(session.sources().files, session.host.settings().io);
  if (!hint.empty() && !finding.failure->wrong_case) print("Hint: " + escape(hint) + "\n");
  keep(finding, arguments, session.name);
  return cli::exit_finding;
}

int replay_command(const cli::Arguments& arguments) {
  Cases cases = read_cases(open_source(arguments.operand_or(1, "-")));
  cli::catch_interrupts();
  const Session session(arguments);
  const std::optional<Failure> failure = session.subject().run(std::move(cases));
  print(escape(session.name) + ": " +
        (failure ? describe_failure(*failure, session.style) : "passed\n") + session.footnote());
  return failure ? cli::exit_finding : cli::exit_yes;
}

int mutate_command(const cli::Arguments& arguments) {
  const SearchBounds bounds = read_bounds(arguments, 3);
  cli::catch_interrupts();
  const Session session(arguments);
  cli::Progress progress;
  MutationReport report = mutate(session.host, session.problem, session.name, bounds,
                                 [&](const std::string& line) { progress.show(line); });
  progress.clear();

  const fs::path file = fs::path(session.name).filename();
  for (Mutant& mutant : report.mutants) {
    if (mutant.fate != Fate::Hole || !arguments.has("adopt")) continue;
    const Mutation& change = mutant.mutation;
    mutant.adopted_as =
        adopt(*arguments.text("adopt"), mutant.failure->cases, "mutant-" + file.stem().string(),
              fmt::format("Stops {} with {} for {} in {}.", escape(file.string()), quote(change.to),
                          quote(change.from), quote(trim(mutant.source_line), 100)));
  }
  const std::optional<std::string> json = arguments.text("json");
  print(json == "-" ? mutants_as_json(report)
                    : describe_mutants(report, session.style) + session.footnote());
  if (json && json != "-") replace_file(*json, mutants_as_json(report));
  return report.count(Fate::Hole) == 0 ? cli::exit_yes : cli::exit_finding;
}

}  // namespace joink::stress
