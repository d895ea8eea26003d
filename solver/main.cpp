#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "common/board/case_file.hpp"
#include "common/board/drawing.hpp"
#include "common/cli/command_line.hpp"
#include "common/cli/terminal.hpp"
#include "common/options/options.hpp"
#include "common/text/output.hpp"
#include "common/text/words.hpp"
#include "solver/solver.hpp"

namespace joink {
namespace {

void explain(CaseReader& reader, std::optional<std::int64_t> chosen, Rotation rotation,
             Method method) {
  const std::string cases = count_of(reader.total(), "case");
  if (!chosen && reader.total() > 1) {
    throw Error(fmt::format("the input has {}; say which to draw, as in --explain 1", cases));
  }
  const std::int64_t number = chosen.value_or(1);
  if (number > reader.total()) {
    throw Error(fmt::format("cannot explain case {}: the input has {}", number, cases));
  }
  Case test;
  while (reader.number() < number) reader.next(test);
  print(fmt::format("Case #{}: {}  (N = {}, K = {})\n\n", number,
                    outcome_names[solve(test, rotation, method)], test.board.size(), test.k));
  print(draw_case(test, rotation, {.colour = cli::terminal_of(cli::Stream::Output).colour}));
}

// In "--explain a.in" the word is the input, and not a case. A word such as "1x", which starts like
// a number and names no file, is left to be refused as a case.
cli::Arguments settle_explain(cli::Arguments arguments) {
  const std::string word = arguments.text("explain").value_or("");
  if (word.empty() || !arguments.operands.empty() || parse_integer(word)) return arguments;
  if (is_digit(word.front()) && !std::filesystem::exists(word)) return arguments;
  arguments.operands = {word};
  arguments.options["explain"] = {""};
  return arguments;
}

CaseReader open_cases(const cli::Arguments& arguments) {
  const auto k = arguments.integer("k", smallest_size, widest_limits.max_n);
  Source input = open_source(arguments.operand_or(0, "-"));
  if (k) {
    const Case test = CaseReader::read_grid(std::move(input), static_cast<int>(*k));
    return CaseReader(text_source(format_input({test})));
  }
  try {
    return CaseReader(std::move(input));
  } catch (const InputError& error) {
    if (!arguments.has("explain")) throw;
    throw Error(fmt::format("{}; a bare grid needs --k", error.what()));
  }
}

int run(const cli::Arguments& given) {
  const cli::Arguments arguments = settle_explain(given);
  const Rotation rotation = read_rotation(arguments);
  const Method method = arguments.choice("method", method_names).value_or(Method::Fast);
  const std::optional<std::int64_t> chosen =
      arguments.text("explain").value_or("").empty()
          ? std::nullopt
          : arguments.integer("explain", 1, widest_limits.max_cases);
  CaseReader reader = open_cases(arguments);
  if (arguments.has("explain")) {
    explain(reader, chosen, rotation, method);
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
       .value = "[CASE]",
       .help = "Draw that case before and after, with its winning lines. An input of one case "
               "needs no number."},
      {.name = "k",
       .value = "K",
       .help = "INPUT is a bare grid, which is the rows of one board alone, and K in a line win."},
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
                       {"joink-solve a.in --explain 3", "See why case 3 has its answer."},
                       {"joink-solve --explain --k 3 grid.txt", "Draw a board that you typed in."}},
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
