#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/command_line.hpp"
#include "common/options/options.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "validator/fix.hpp"
#include "validator/validate.hpp"

namespace joink {
namespace {

ValidationRules read_rules(cli::Arguments arguments) {
  // Polygon passes an empty group for a test that is in none.
  if (arguments.text("group") == "") arguments.options.erase("group");
  ValidationRules rules{.limits = read_limits(arguments)};
  if (const auto budget = arguments.integer("search-budget", 1, 1'000'000'000'000)) {
    rules.search_budget = budget;
  }
  if (arguments.has("skip-reachability")) rules.search_budget.reset();
  return rules;
}

bool fix(const std::string& path, const ValidationRules& rules) {
  const Validation result = write_clean_copy(open_source(path), rules, print);
  flush_output();
  print_message(result.report());
  if (!result.only_form) {
    print_message("nothing was written: only faults of form can be fixed\n");
  } else if (!result.valid()) {
    print_message("fixed in the copy, wherever they occur\n");
  }
  return result.only_form;
}

std::string summary(const Validation& result) {
  if (result.valid()) return "ok, " + count_of(result.cases, "case");
  if (result.only_form) return "rejected; --fix can write a clean copy";
  return result.over_limits ? "rejected; --max-n and --max-cases give other limits" : "rejected";
}

bool check(const std::string& path, const ValidationRules& rules, bool announce) {
  const Source source = open_source(path);
  const Validation result = validate(source, rules);
  print_message(result.report());
  if (announce) print(fmt::format("{}: {}\n", escape(source.name), summary(result)));
  return result.valid();
}

int run(const cli::Arguments& arguments) {
  const ValidationRules rules = read_rules(arguments);
  const ValidatorProtocol protocol =
      arguments.choice("protocol", validator_protocol_names).value_or(ValidatorProtocol::Plain);
  const std::vector<std::string> paths =
      arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands;
  if (arguments.has("fix")) {
    if (paths.size() > 1) throw cli::UsageError("--fix takes one file, and prints its clean copy");
    return exit_status(protocol, fix(paths.front(), rules));
  }
  bool all_valid = true;
  bool all_read = true;
  for (const std::string& path : paths) {
    try {
      all_valid = check(path, rules, protocol == ValidatorProtocol::Plain) && all_valid;
    } catch (const Error& error) {
      print_message(fmt::format("joink-validate: {}\n", error.what()));
      all_read = false;
    }
  }
  return all_read ? exit_status(protocol, all_valid) : cli::exit_trouble;
}

cli::Options options() {
  return {
      {.name = "fix",
       .help = "Print a clean copy of a file whose only faults are in its form, such as CRLF or a "
               "BOM. For any other fault, print nothing."},
      {.name = "search-budget",
       .value = "STATES",
       .help = "How many states the search for a board's order of drops may go back on before the "
               "board is undecided (default 1000000)."},
      {.name = "skip-reachability", .help = "Do not search for an order of drops."},
      {.name = "protocol",
       .choices = validator_protocol_names.list(),
       .help = "Exit for valid and invalid with 0 and 1 (default), 42 and 43, or 0 and 3."},
  };
}

// The parser would refuse an empty --group if the option listed its choices.
cli::Options lenient_limit_options() {
  cli::Options options = limit_options();
  cli::Option& group = *std::ranges::find(options, "group", &cli::Option::name);
  group.value = fmt::format("{}", fmt::join(std::exchange(group.choices, {}), "|"));
  return options;
}

// Contest systems pass these to any validator that follows testlib.
cli::Options testlib_options() {
  const std::string help = "Accepted, as by a testlib validator, and ignored.";
  return {{.name = "testset", .value = "NAME", .help = help},
          {.name = "testCase", .value = "NUMBER", .help = help},
          {.name = "testCaseFileName", .value = "FILE", .help = help},
          {.name = "testMarkupFileName", .value = "FILE", .help = help},
          {.name = "testOverviewLogFileName", .value = "FILE", .help = help}};
}

cli::Command command() {
  return {.operands = "[INPUT...]",
          .description =
              "Checks each INPUT, or standard input, byte by byte, against the limits, and for "
              "legal boards: settled, not yet won, balanced, and reachable by alternating drops. "
              "Up to 20 faults a file go to standard error, each with its place; a fault of form "
              "is named where it first occurs.\n"
              "Exit status: 0 if all are valid, 1 if one is invalid or undecided, 2 if one could "
              "not be read.",
          .options = lenient_limit_options() + options() + testlib_options(),
          .examples = {{"joink-validate --group small tests/*.in", "Check many files at once."},
                       {"joink-validate --fix saved.in > clean.in",
                        "Fix a file that was saved on Windows."}},
          .run = run};
}

cli::CommandLine describe() {
  return {.name = "joink-validate",
          .summary = "check that Rotate inputs are exact in form, within limits and legal",
          .commands = {command()}};
}

}  // namespace
}  // namespace joink

int main(int argc, char** argv) { return joink::cli::run_main(joink::describe, argc, argv); }
