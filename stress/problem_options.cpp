#include "stress/problem_options.hpp"

#include <algorithm>
#include <memory>

#include "common/cli/installation.hpp"
#include "common/text/output.hpp"
#include "search/engine/strategies/strategy.hpp"
#include "search/shrink/cutting.hpp"
#include "search/shrink/passes.hpp"

namespace joink::stress {
namespace {

std::set<std::string, std::less<>> heuristics_left_out(const cli::Arguments& arguments) {
  std::vector<std::string> known = {"climb", "study"};
  for (const search::StrategyRow& row : search::strategy_table()) known.emplace_back(row.name);
  known.emplace_back(search::cutting_name);
  for (const search::Pass& pass : search::passes) known.emplace_back(pass.name);
  const std::vector<std::string> names = arguments.all("without");
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) == 0) {
      cli::Arguments{.options = {{"without", {name}}}}.expected("without", list_choices(known));
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace

cli::Options jury_options() {
  return cli::Options{
             {.name = "reference",
              .value = "SOLUTION",
              .help = "A correct solution, which gives the answers. Without one, only crashes and "
                      "broken "
                      "limits are found."},
             {.name = "constraints",
              .value = "TEXT|FILE",
              .help = "What a valid input is, such as 'n <= 2e5; a[n] <= 1e9' (default: "
                      "constraints.txt in or beside a plain folder of tests)."},
             {.name = "validator",
              .value = "PROGRAM",
              .help = "Reads an input, and exits with 0 or 42 if it is valid."},
         } +
         judge::override_options();
}

cli::Options input_options() {
  return {
      {.name = "generator",
       .value = "COMMAND",
       .repeatable = true,
       .help = "A program that prints an input, and its arguments, such as 'gen.py 9 {seed}'."},
      {.name = "example",
       .value = "FILE|DIR",
       .repeatable = true,
       .help = "A valid input to start from, or a folder of inputs and their expected outputs."},
  };
}

search::ProblemOptions read_problem_options(const cli::Arguments& arguments) {
  const auto warn =
      [given = std::make_shared<std::set<std::string>>()](const judge::Warnings& warnings) {
        for (const std::string& warning : warnings) {
          if (given->insert(warning).second) print_warnings({warning});
        }
      };
  return {.package = arguments.text("package"),
          .adopter = arguments.text("adopt"),
          .group = arguments.text("group"),
          .samples_only = arguments.has("samples-only"),
          .reference = arguments.text("reference"),
          .constraints = arguments.text("constraints"),
          .validator = arguments.text("validator"),
          .overrides = judge::read_overrides(arguments),
          .generators = arguments.all("generator"),
          .examples = arguments.all("example"),
          .tested = arguments.operand_or(0, ""),
          .seed = arguments.seed("seed").value_or(1),
          .left_out = heuristics_left_out(arguments),
          .warn = warn};
}

search::ProblemOptions or_default_package(search::ProblemOptions options) {
  if (!options.package_or_adopter() && !options.names_loose_programs()) {
    print_message("note: the problem is Rotate, since no option names another\n");
    options.package = default_package();
  }
  return options;
}

search::SearchBounds read_bounds(const cli::Arguments& arguments, double default_seconds) {
  constexpr double most = 1e6;
  search::SearchBounds bounds{
      .search = judge::Seconds(arguments.number("seconds", 0.01, most).value_or(default_seconds)),
      .shrinking = judge::Seconds(arguments.number("shrink-seconds", 0, most).value_or(20))};
  if (const auto files = arguments.integer("files", 1, 1'000'000'000'000'000'000)) {
    bounds.files = *files;
  }
  return bounds;
}

}  // namespace joink::stress
