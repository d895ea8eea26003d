#include <fmt/format.h>

#include "common/board/drawing.hpp"
#include "common/cli/command_line.hpp"
#include "common/cli/terminal.hpp"
#include "common/options/options.hpp"
#include "common/text/output.hpp"
#include "solver/solver.hpp"

namespace joink {
namespace {

void explain(CaseReader& reader, std::int64_t number, Rotation rotation, Method method) {
  if (number > reader.total()) {
    throw Error(fmt::format("cannot explain case {}: the input has {}", number,
                            count_of(reader.total(), "case")));
  }
  Case test;
  while (reader.number() < number) reader.next(test);
  print(fmt::format("Case #{}: {}  (N = {}, K = {})\n\n", number,
                    outcome_names[solve(test, rotation, method)], test.board.size(), test.k));
  print(draw_case(test, rotation, {.colour = cli::terminal_of(cli::Stream::Output).colour}));
}

int run(const cli::Arguments& arguments) {
  const Rotation rotation = read_rotation(arguments);
  const Method method = arguments.choice("method", method_names).value_or(Method::Fast);
  const auto explained = arguments.integer("explain", 1, widest_limits.max_cases);
  CaseReader reader(open_source(arguments.operand_or(0, "-")));
  if (explained) {
    explain(reader, *explained, rotation, method);
  } else {
    solve_all(reader, rotation, method, print);
  }
  return cli::exit_yes;
}

cli::Options options() {
  return {
      rotation_option("The turn: clockwise (default), counter-clockwise, or either, where a colour "
                      "wins if one of the two turns gives it a line."),
      {.name = "method",
       .choices = method_names.list(),
       .help = "reference slides each row and walks K steps; literal turns the board and lets the "
               "pieces fall; fast (default) is reference on bitboards; portable is fast without "
               "vector instructions."},
      {.name = "explain",
       .value = "CASE",
       .help = "Draw that case before and after, with its winning lines."},
  };
}

cli::Command command() {
  return {.operands = "[INPUT]",
          .description =
              "Prints 'Case #x: y' for each case of INPUT, or of standard input. It answers any "
              "well-formed board with 3 <= K <= N <= 4096, legal or not, and streams any number of "
              "cases.\n"
              "Exit status: 0 if all cases were answered, 2 for trouble.",
          .options = options(),
          .examples = {{"joink-solve a.in > a.ans", "Write the answer file."},
                       {"joink-solve a.in --explain 3", "See why case 3 has its answer."}},
          .run = run};
}

cli::CommandLine describe() {
  return {.name = "joink-solve",
          .summary = "answer the cases of a Rotate input",
          .commands = {command()}};
}

}  // namespace
}  // namespace joink

int main(int argc, char** argv) { return joink::cli::run_main(joink::describe, argc, argv); }
