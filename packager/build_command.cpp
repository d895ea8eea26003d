#include "packager/build_command.hpp"

#include <algorithm>
#include <exception>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/options/find_packages.hpp"
#include "judge/options/run_options.hpp"
#include "judge/process/threads.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "packager/build.hpp"
#include "packager/build/export_warnings.hpp"

namespace joink::packager {
namespace {

struct BuildOutcome {
  recipe::Changes changes;
  judge::Warnings warnings;
  std::exception_ptr failure;
};

// A zip that lies among a contest's problems is most likely an export of one.
std::vector<std::string> packages_to_build(const std::vector<std::string>& operands) {
  judge::Warnings warnings;
  std::vector<std::string> roots = judge::find_packages(operands, warnings);
  print_warnings(warnings);
  if (std::ranges::none_of(roots,
                           [](const auto& root) { return std::filesystem::is_directory(root); })) {
    return roots;
  }
  std::erase_if(roots, [&](const std::string& root) {
    return !std::filesystem::is_directory(root) && std::ranges::count(operands, root) == 0;
  });
  return roots;
}

BuildOutcome try_to_build(const std::string& root, const recipe::ProblemTemplate& problem,
                          const recipe::BuildContext& context) {
  BuildOutcome outcome;
  try {
    outcome.changes = build(root, problem, context, outcome.warnings);
    warn_of_refusals(root, problem, context, outcome.warnings);
  } catch (const judge::NoSandbox&) {
    throw;
  } catch (const std::runtime_error&) {
    outcome.failure = std::current_exception();
  }
  return outcome;
}

void note_removed_tests(const std::string& root, const recipe::Changes& changes) {
  constexpr std::size_t most_named = 10;
  const std::vector<std::string>& tests = changes.lost_inputs;
  if (tests.size() > most_named) {
    print_message(fmt::format("note: removed {} tests of {}\n", tests.size(), escape(root)));
    return;
  }
  for (const std::string& name : tests) {
    print_message("note: removed the test " + escape(name) + "\n");
  }
}

// Among several packages, a failure is printed. For a single one it is thrown.
bool print_outcome(const std::string& root, const BuildOutcome& outcome, bool is_alone) {
  print_warnings(outcome.warnings);
  try {
    if (outcome.failure) std::rethrow_exception(outcome.failure);
  } catch (const std::runtime_error& error) {
    if (is_alone) throw;
    print_message(escape_lines(error.what()) + "\n");
    print(escape(root) + ": failed\n");
    return false;
  }
  const recipe::Changes& changes = outcome.changes;
  note_removed_tests(root, changes);
  print(escape(root) + (changes.empty() ? ": up to date\n"
                                        : fmt::format(": wrote {}, removed {}\n",
                                                      count_of(std::ssize(changes.written), "file"),
                                                      changes.removed.size())));
  return true;
}

int run_build(const cli::Arguments& arguments, const recipe::ProblemTemplate& problem) {
  cli::catch_interrupts();
  const std::vector<std::string> roots = packages_to_build(arguments.operands);
  cli::Progress progress;
  recipe::BuildContext context = recipe::context_for(judge::read_settings(arguments), progress);
  context.is_afresh = arguments.has("no-cache");
  std::vector<BuildOutcome> outcomes(roots.size());
  judge::for_each_index(context.settings.jobs, roots.size(), [&](std::size_t i) {
    outcomes[i] = try_to_build(roots[i], problem, context);
  });
  progress.clear();

  bool all_built = true;
  for (std::size_t i = 0; i < roots.size(); ++i) {
    all_built &= print_outcome(roots[i], outcomes[i], roots.size() == 1);
  }
  if (std::ranges::any_of(outcomes, [](const auto& one) { return !one.changes.empty(); })) {
    std::string command = "joink-judge verify";
    for (const std::string& operand : arguments.operands) command += " " + shell_word(operand);
    print_message("note: '" + command +
                  "' shows whether the submissions still earn their verdicts\n");
  }
  return all_built ? cli::exit_yes : cli::exit_trouble;
}

}  // namespace

cli::Command build_command(const recipe::ProblemTemplate& problem) {
  return {
      .name = "build",
      .operands = "DIR...",
      .description =
          "Makes the tests and answers of each package, or of all packages in a folder. The tests "
          "come from generators/generators.yaml, in BAPCtools' format, from a Rotate set's plan, "
          "or "
          "from the inputs in data/. Every input is validated, and only what has changed is made "
          "again. It changes only files that it made, and a failed or interrupted build leaves the "
          "earlier data whole.\n"
          "Exit status: 0 if every package was built, and otherwise 2.",
      .options = judge::host_options(),
      .examples = {{"joink-package build planks", "Bring one problem up to date."},
                   {"joink-package build contest", "Do so for every problem in the folder."}},
      .run = [problem](const cli::Arguments& arguments) { return run_build(arguments, problem); }};
}

}  // namespace joink::packager
