#include <span>

#include "checker/protocol.hpp"
#include "common/cli/command_line.hpp"
#include "common/options/options.hpp"

namespace joink {
namespace {

int run(const cli::Arguments& arguments) {
  return answer_call({
      .protocol =
          arguments.choice("protocol", checker_protocol_names).value_or(CheckerProtocol::Testlib),
      .operands = arguments.operands,
      .rules = {.rotation = read_rotation(arguments), .strict = arguments.has("strict")},
      .xml_report = arguments.has("appes"),
  });
}

cli::Options options() {
  return {
      {.name = "strict",
       .help = "Want the exact bytes. By default encoding, letter case and the amount of white "
               "space do not matter."},
      {.name = "protocol",
       .choices = checker_protocol_names.list(),
       .help = "icpc takes INPUT ANSWER FEEDBACK_DIR and any FLAG of the default validator, reads "
               "the output from standard input, and "
               "exits with 42 or 43. cms takes INPUT ANSWER OUTPUT, and prints the score."},
      rotation_option("The turn, as for joink-solve (default cw)."),
      {.name = "appes", .help = "Write REPORT as XML. Also spelled -appes."},
      {.name = "testset", .value = "NAME", .help = "Accepted as testlib does; no effect."},
      {.name = "group", .value = "NAME", .help = "Accepted as testlib does; no effect."},
  };
}

cli::Command command() {
  return {.operands = "INPUT [OUTPUT] [ANSWER] [REPORT] [FLAG...]",
          .description =
              "Works out the answers from INPUT and compares OUTPUT, or standard input, with them. "
              "A broken INPUT, or an ANSWER that disagrees with it, is the jury's fault. The "
              "message goes to standard error, and to the file REPORT if one is named.\n"
              "Exit status, as in testlib: 0 ok, 1 wrong answer, 2 malformed output, 3 the jury's "
              "fault.",
          .options = options(),
          .examples = {{"./solution < a.in | joink-check a.in",
                        "Check a solution; no answer file is needed."},
                       {"joink-check --protocol icpc a.in a.ans feedback/ < a.out",
                        "Act as an ICPC output validator."}},
          .run = run};
}

cli::CommandLine describe() {
  return {.name = "joink-check",
          .summary = "judge a contestant's output for Rotate",
          .commands = {command()},
          .trouble_status = exit_jury_fault};
}

}  // namespace
}  // namespace joink

int main(int argc, char** argv) {
  std::string long_form = "--appes";
  for (char*& word : std::span(argv, argc)) {
    if (joink::equal_ignoring_case(word, "-appes")) word = long_form.data();
  }
  return joink::cli::run_main(joink::describe, argc, argv);
}
