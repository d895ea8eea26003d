#include "judge/cli/verify_command.hpp"

#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "judge/cli/find_packages.hpp"
#include "judge/cli/publish.hpp"
#include "judge/cli/run_options.hpp"
#include "judge/grading/generation.hpp"
#include "judge/verify/verify.hpp"

namespace joink::judge {
namespace {

Findings verify_operand(const cli::Arguments& arguments) {
  std::optional<std::string> named = arguments.text("package");
  if (!arguments.operands.empty() && std::exchange(named, arguments.operands.front())) {
    throw cli::UsageError("the package is named twice");
  }
  const Host host(read_settings(arguments));
  check_report_files(host, arguments);
  const std::string path = package_or_ours(named);
  cli::Progress progress;
  return verify(host, load_package(host, path, progress.as_callback()),
                {.all_tests = arguments.has("all-tests"),
                 .keep_partial = true,
                 .on_progress = progress.as_callback()});
}

int verify_and_report(const cli::Arguments& arguments) {
  cli::catch_interrupts();
  const Findings findings = verify_operand(arguments);
  publish(findings, arguments);
  if (findings.has_judge_error()) return cli::exit_trouble;
  return findings.surprises().empty() ? cli::exit_yes : cli::exit_finding;
}

}  // namespace

cli::Command verify_command() {
  const cli::Options own = {
      {.name = "package",
       .value = "DIR",
       .help = "The same as PACKAGE: a folder or a zip (default: our Rotate problem set)."},
      {.name = "all-tests", .help = "Run every test, also after a failure."},
  };
  return {.name = "verify",
          .operands = "[PACKAGE]",
          .description =
              "Checks a package against itself. Inputs must pass its validators, invalid inputs "
              "fail them, answers pass its checker, no test repeat another, and each submission "
              "earn what is expected of it.\n"
              "Exit status: 0 if all is as the package says, 1 for a surprise, 2 for trouble.",
          .options = own + report_options() + submission_options(),
          .examples = {{"joink-judge verify", "Verify the Rotate problem set."},
                       {"joink-judge verify problem.zip --junit report.xml", "Verify another."}},
          .run = verify_and_report};
}

}  // namespace joink::judge
