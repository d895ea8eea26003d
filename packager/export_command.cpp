#include "packager/export_command.hpp"

#include <array>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/cli/run_options.hpp"
#include "judge/report/report.hpp"
#include "packager/build.hpp"
#include "packager/statement.hpp"
#include "packager/targets.hpp"
#include "packager/verification.hpp"
#include "packager/zip_writer.hpp"

namespace joink::packager {
namespace {

void print_export_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) print_message("note: " + note + "\n");
}

int run_export(const cli::Arguments& arguments, const problem::ProblemTemplate& problem) {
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
  print_export_notes(exported.notes);
  print_export_notes(result.notes);
  if (!verification.sandboxed)
    print_export_notes({"it was verified without a sandbox (--no-sandbox)"});
  print(fmt::format("{}: {} for {}\n", escape(*out),
                    count_of(std::ssize(verification.package.tests), "test"),
                    target_names[*target]));
  return cli::exit_yes;
}

}  // namespace

cli::Command export_command(const problem::ProblemTemplate& problem) {
  const cli::Options own = {
      {.name = "format", .choices = target_names.list(), .help = "The contest system."},
      {.name = "out", .value = "FILE.zip", .help = "Where to write."},
  };
  return {
      .name = "export",
      .operands = "DIR",
      .description =
          "Verifies a problem set, and writes it as a zip for a contest system. The same set gives "
          "the same bytes. Notes say what the target cannot hold; no test is ever dropped.\n"
          "Exit status: 0 if it was written, 1 if the set is not built or does not verify, 2 for "
          "trouble.",
      .options = own + judge::host_options(),
      .examples = {{"joink-package export rotate --format domjudge --out rotate.zip",
                    "Ready for DOMjudge's importer."}},
      .run = [problem](const cli::Arguments& arguments) { return run_export(arguments, problem); }};
}

}  // namespace joink::packager
