#include "common/cli/program.hpp"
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

std::vector<cli::Option> options() {
  std::vector<cli::Option> table = {
      {.name = "seed",
       .value = "S",
       .help = "A whole number. The same arguments give the same bytes on every machine."},
      {.name = "cases", .value = "T", .help = "How many boards (default 100)."},
  };
  for (const RequestField& field : request_fields()) {
    table.push_back(
        {.name = field.name, .value = field.value, .choices = field.choices, .help = field.help});
  }
  table.insert(
      table.end(),
      {
          {.name = "rotation",
           .choices = rotation_names.list(),
           .help = "The turn under which a request is met or coverage is counted (default cw)."},
          {.name = "exhaustive", .help = "Print every legal board for one N <= 4 and one K."},
          {.name = "plan",
           .value = "FILE",
           .help = "Write the whole test set that this plan describes."},
          {.name = "out",
           .value = "DIR",
           .help = "Where --plan writes. Files of the same name are replaced."},
          {.name = "coverage",
           .help = "Report what the INPUT files exercise; exit with 1 if they miss something "
                   "possible."},
          {.name = "group",
           .choices = group_names.list(),
           .help = "The limits for --coverage (default large)."},
          {.name = "max-n", .value = "N", .help = "Another limit on N, for --coverage."},
          {.name = "max-cases", .value = "T", .help = "Another limit on T, for --coverage."},
      });
  return table;
}

cli::Program describe() {
  return {
      .name = "joink-generate",
      .summary = "make legal Rotate boards, at random or to order",
      .commands = {{
          .operands = "[INPUT...]",
          .description =
              "Prints an input file of legal boards. They come from random play, unless "
              "options ask for more. Sizes at which a request is impossible are left out "
              "of its ranges.\n"
              "Exit status: 2 if the request is impossible, or was not met in bounded "
              "effort; the message says which.",
          .options = options(),
          .examples = {{"joink-generate --seed 1 --n 3..7 > a.in", "100 small random boards."},
                       {"joink-generate --seed 1 --cases 1 --n 50 --k 40 --answer blue --line "
                        "falling --touch top",
                        "One board that only a long diagonal decides."},
                       {"joink-generate --exhaustive --n 3 --k 3",
                        "All 813 legal boards of the smallest size."},
                       {"joink-generate --plan plan.yaml --out data", "Write a test set."},
                       {"joink-generate --coverage data/secret/*/*.in", "See what it misses."}},
          .run = run,
      }},
  };
}

}  // namespace
}  // namespace joink

int main(int argc, char** argv) { return joink::cli::run_main(joink::describe, argc, argv); }
