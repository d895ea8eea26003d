#include "packager/commands.hpp"

#include <array>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/cli/run_options.hpp"
#include "judge/report/report.hpp"
#include "packager/build.hpp"
#include "packager/create.hpp"
#include "packager/statement.hpp"
#include "packager/targets.hpp"
#include "packager/verification.hpp"
#include "packager/zip_writer.hpp"

namespace joink::packager {
namespace {

void print_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) print_message("note: " + note + "\n");
}

}  // namespace

int new_command(const cli::Arguments& arguments, const problem::ProblemTemplate& problem) {
  const std::string& root = arguments.operands.front();
  cli::catch_interrupts();
  print_notes(create(root, problem, arguments, judge::read_settings(arguments)));
  print(fmt::format("{0}: started and built. Edit {0}/{1}, and then run 'joink-package build'.\n",
                    escape(root), problem.tests_source));
  return cli::exit_yes;
}

int build_command(const cli::Arguments& arguments, const problem::ProblemTemplate& problem) {
  const std::string& root = arguments.operands.front();
  cli::catch_interrupts();
  judge::Warnings warnings;
  const judge::PackageFolder folder(root);
  judge::parse_metadata(folder.small_file("problem.yaml").value_or(""),
                        folder.place("problem.yaml").file, warnings);
  print_warnings(warnings);
  const Changes changes = build(root, problem);
  for (const std::string& name : changes.removed) {
    if (name.ends_with(".in")) print_notes({"removed the test " + escape(name)});
  }
  if (!changes.empty()) {
    print_notes({"'joink-judge verify " + shell_word(root) +
                 "' shows whether the submissions still earn their verdicts"});
  }
  print(escape(root) + (changes.empty() ? ": up to date\n"
                                        : fmt::format(": wrote {}, removed {}\n",
                                                      count_of(std::ssize(changes.written), "file"),
                                                      changes.removed.size())));
  return cli::exit_yes;
}

int export_command(const cli::Arguments& arguments, const problem::ProblemTemplate& problem) {
  const std::string& root = arguments.operands.front();
  const std::optional<Target> target = arguments.choice("format", target_names);
  const std::optional<std::string> out = arguments.text("out");
  if (!target || !out) throw cli::UsageError("export needs --format and --out");
  if (out == "-") throw cli::UsageError("--out takes a file; the report has standard output");
  require_writable(*out);
  cli::catch_interrupts();
  if (const Changes changes = pending_changes(root, problem); !changes.empty()) {
    print_message(fmt::format(
        "nothing was exported: {} is not as the plan gives it; run 'joink-package build'\n",
        escape((changes.written.empty() ? changes.removed : changes.written).front())));
    return cli::exit_finding;
  }
  const problem::ExportParts parts = problem.export_parts(root);
  require_exportable(std::filesystem::path(root) / problem.statement_source, parts.figures);
  const judge::Findings verification = verify_problem_set(root, judge::read_settings(arguments));
  print_warnings(verification.warnings);
  if (!verification.surprises().empty()) {
    print_message(judge::text_report(verification, {}) +
                  "nothing was exported: the problem set does not verify\n");
    return cli::exit_finding;
  }

  const ExportedProblem exported = gather_problem(root, verification, parts);
  constexpr std::array makers = {for_kattis, for_bapctools, for_domjudge, for_polygon};
  const Export result = makers.at(static_cast<std::size_t>(*target))(exported);
  write_zip(result.files, *out);
  print_notes(exported.notes);
  print_notes(result.notes);
  if (!verification.sandboxed) print_notes({"it was verified without a sandbox (--no-sandbox)"});
  print(fmt::format("{}: {} for {}\n", escape(*out),
                    count_of(std::ssize(verification.package.tests), "test"),
                    target_names[*target]));
  return cli::exit_yes;
}

}  // namespace joink::packager
