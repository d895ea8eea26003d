#include "common/cli/command_line.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/doctor.hpp"
#include "judge/cli/run_options.hpp"

namespace joink::judge {
namespace {

cli::Options report_options() {
  return {
      {.name = "all-tests", .help = "Run every test, also after a failure."},
      {.name = "verbose", .help = "List each test with its time, memory and message."},
      {.name = "show-output", .help = "Show the output and standard error of failed tests."},
      {.name = "json", .value = "FILE", .help = "Write a JSON report; - is standard output."},
      {.name = "junit", .value = "FILE", .help = "Write a JUnit XML report."},
      {.name = "html", .value = "FILE", .help = "Write the report as one web page."},
  };
}

cli::Command run() {
  const cli::Options own = {
      {.name = "package",
       .value = "DIR",
       .help = "An ICPC or Polygon package, as a folder or a zip (default: our Rotate set)."},
      {.name = "test",
       .value = "PATTERN",
       .repeatable = true,
       .help = "Run only the tests or groups that match, such as 'secret/small/*edge*'."},
  };
  return {
      .name = "run",
      .operands = "SUBMISSION...",
      .description =
          "Compiles submissions and judges them in a sandbox. Each is a source file, a ready "
          "executable, or a folder of such.\n"
          "Exit status: 0 if all are accepted, 1 if any is rejected, 2 if any could not be judged.",
      .options = own + report_options() + submission_options(),
      .examples = {{"joink-judge run my.cpp", "Judge one solution to Rotate."},
                   {"joink-judge run class/ --html report.html", "Judge a folder of them."},
                   {"joink-judge run old.cpp --input-file A-large.in --output-file A-large.out",
                    "Judge one that opens files by name."}},
      .run = run_command};
}

cli::Command verify() {
  const cli::Options own = {
      {.name = "package",
       .value = "DIR",
       .help = "The same as PACKAGE: a folder or a zip (default: our Rotate problem set)."}};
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
          .run = verify_command};
}

cli::Command doctor() {
  return {
      .name = "doctor",
      .description =
          "Tries the sandbox, the cache and each language, and gives the remedy for what fails.\n"
          "Exit status: 0 if nothing is broken, though a language may be missing; otherwise 1.",
      .options = doctor_options(),
      .examples = {{"joink-judge doctor", "See whether this machine can judge."}},
      .run = doctor_command};
}

cli::CommandLine describe() {
  return {.name = "joink-judge",
          .summary = "judge submissions in a sandbox, and verify problem packages",
          .commands = {run(), verify(), doctor()}};
}

}  // namespace
}  // namespace joink::judge

int main(int argc, char** argv) { return joink::cli::run_main(joink::judge::describe, argc, argv); }
