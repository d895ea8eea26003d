#include "common/cli/command_line.hpp"
#include "common/options/options.hpp"
#include "generator/commands.hpp"
#include "generator/request.hpp"

namespace joink {
namespace {

int run(const cli::Arguments& arguments) {
  if (arguments.has("exhaustive")) return print_every_legal_case(arguments);
  if (arguments.has("plan")) return write_planned_tests(arguments);
  if (arguments.has("coverage")) return print_coverage(arguments);
  return print_requested_cases(arguments);
}

cli::Options request_options() {
  cli::Options options = {
      {.name = "seed",
       .value = "S",
       .help =
           "A whole number (default 0). The same arguments give the same bytes on every machine."},
      {.name = "cases", .value = "T", .help = "How many boards (default 100)."},
  };
  for (const RequestField& field : request_fields()) {
    options.push_back(
        {.name = field.name, .value = field.value, .choices = field.choices, .help = field.help});
  }
  options.push_back(rotation_option(
      "The turn under which a request is met or coverage is counted (default cw)."));
  return options;
}

cli::Options other_jobs() {
  return {
      {.name = "exhaustive", .help = "Print every legal board for one N <= 4 and one K."},
      {.name = "plan",
       .value = "FILE",
       .help = "Write the whole test set that this plan describes."},
      {.name = "out",
       .value = "DIR",
       .help = "Where --plan writes. Files of the same name are replaced."},
      {.name = "coverage",
       .help = "Report what the INPUT files exercise, within the limits that the next three "
               "options give."},
  };
}

cli::Command command() {
  return {.operands = "[INPUT...]",
          .description =
              "Prints an input file of legal boards. They come from random play, unless options "
              "ask for more. Sizes at which a request is impossible are left out of its ranges.\n"
              "Exit status: 1 if --coverage finds something possible missed; 2 if the request is "
              "impossible or was not met in bounded effort, and the message says which.",
          .options = request_options() + other_jobs() + limit_options(),
          .examples = {{"joink-generate --seed 1 --n 3..7 > a.in", "100 small random boards."},
                       {"joink-generate --seed 1 --cases 1 --n 50 --k 40 --answer blue --line "
                        "falling --touch top",
                        "One board that only a long diagonal decides."},
                       {"joink-generate --exhaustive --n 3 --k 3",
                        "All 813 legal boards of the smallest size."},
                       {"joink-generate --plan plan.yaml --out data", "Write a test set."},
                       {"joink-generate --coverage data/secret/*/*.in", "See what it misses."}},
          .run = run};
}

cli::CommandLine describe() {
  return {.name = "joink-generate",
          .summary = "make legal Rotate boards, at random or to order",
          .commands = {command()}};
}

}  // namespace
}  // namespace joink

int main(int argc, char** argv) { return joink::cli::run_main(joink::describe, argc, argv); }
