#include "packager/commands.hpp"

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/cli/run_options.hpp"
#include "judge/package/folder.hpp"
#include "judge/package/metadata.hpp"
#include "judge/report/report.hpp"
#include "packager/build.hpp"
#include "packager/create.hpp"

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

}  // namespace joink::packager
