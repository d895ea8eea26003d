#include "generator/commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/board/case_file.hpp"
#include "common/board/case_reader.hpp"
#include "common/cli/command_line.hpp"
#include "common/options/options.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "generator/coverage.hpp"
#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"
#include "generator/test_set.hpp"

namespace joink {
namespace {

// An option that would have no effect is a mistake.
void allow_only(const cli::Arguments& arguments, const std::string& job,
                const std::vector<std::string>& names) {
  for (const auto& [name, values] : arguments.options) {
    if (std::ranges::find(names, name) == names.end()) {
      throw cli::UsageError(fmt::format("--{} does not go with {}", name, job));
    }
  }
  if (!arguments.has("coverage") && !arguments.operands.empty()) {
    throw cli::UsageError("unexpected argument " + quote(arguments.operands.front()));
  }
}

Request read_request(const cli::Arguments& arguments) {
  Request request{.rotation = read_rotation(arguments)};
  std::vector<std::string> names = {"seed", "cases", "rotation"};
  for (const RequestField& field : request_fields()) {
    names.push_back(field.name);
    if (!arguments.has(field.name)) continue;
    try {
      field.set(request, field.is_switch() ? "true" : *arguments.text(field.name));
    } catch (const Error& error) {
      throw cli::UsageError(fmt::format("--{}: {}", field.name, error.what()));
    }
  }
  if (arguments.has("out")) {
    throw cli::UsageError("--out is for --plan; boards go to standard output");
  }
  for (const cli::Option& option : limit_options()) {
    if (!arguments.has(option.name)) continue;
    throw cli::UsageError("--" + option.name +
                          " is for --coverage; --n and --cases give the sizes of new boards");
  }
  allow_only(arguments, "a request for boards", names);
  return request;
}

}  // namespace

int print_requested_cases(const cli::Arguments& arguments) {
  Generator generator(read_request(arguments));
  const std::optional<std::uint64_t> seed = arguments.seed("seed");
  if (!seed) print_message("these are the boards of --seed 0; another seed gives others\n");
  Random random({seed.value_or(0)});
  const std::int64_t cases =
      arguments.integer("cases", 1, widest_limits.max_cases).value_or(large_limits.max_cases);

  // A file of ordinary size is printed whole, or not at all.
  constexpr std::size_t block_size = std::size_t{8} << 20U;
  std::string block = format_count(cases);
  for (std::int64_t i = 0; i < cases; ++i) {
    append_case(block, generator.next(random));
    if (block.size() < block_size) continue;
    print(block);
    block.clear();
  }
  print(block);
  return cli::exit_yes;
}

int print_every_legal_case(const cli::Arguments& arguments) {
  allow_only(arguments, "--exhaustive", {"exhaustive", "n", "k", "seed"});
  const auto n = arguments.integer("n", smallest_size, largest_exhaustive_size);
  const auto k = arguments.integer("k", smallest_size, n.value_or(largest_exhaustive_size));
  if (!n || !k) throw cli::UsageError("--exhaustive needs --n and --k");
  std::string text;
  std::int64_t cases = 0;
  for_each_legal_case(static_cast<int>(*n), static_cast<int>(*k), [&](const Case& test) {
    append_case(text, test);
    ++cases;
  });
  print(format_count(cases));
  print(text);
  return cli::exit_yes;
}

int write_planned_tests(const cli::Arguments& arguments) {
  allow_only(arguments, "--plan", {"plan", "out"});
  const std::optional<std::string> folder = arguments.text("out");
  if (!folder) throw cli::UsageError("--plan needs --out, the folder to write to");
  const Source source = open_source(*arguments.text("plan"));
  const Plan plan = read_plan(Yaml::parse(read_all(source, Yaml::max_bytes), source.name));
  // Nothing is written until every request has been met.
  const FileContents files = plan_files(plan);
  write_files(files, *folder);
  const auto tests =
      std::ranges::count_if(files, [](const auto& file) { return file.first.ends_with(".in"); });
  print_message(fmt::format("wrote {} to {}\n", count_of(tests, "test"), escape(*folder)));
  return cli::exit_yes;
}

int print_coverage(const cli::Arguments& arguments) {
  allow_only(arguments, "--coverage", {"coverage", "rotation", "group", "max-n", "max-cases"});
  const InputLimits limits = read_limits(arguments);
  Coverage coverage(limits, read_rotation(arguments));
  for (std::size_t i = 0; i < std::max<std::size_t>(1, arguments.operands.size()); ++i) {
    CaseReader reader(open_source(arguments.operand_or(i, "-")),
                      {limits.max_n, widest_limits.max_cases}, [](Fault fault) {
                        if (fault.kind == FaultKind::Limit) {
                          fault.cause += "; --max-n gives another limit";
                        }
                        refuse_unless_form(fault);
                      });
    coverage.add_file(reader.total());
    for (Case test; reader.next(test);) coverage.add_case(test);
  }
  const Coverage::Report report = coverage.report();
  print(report.text);
  return report.missed == 0 ? cli::exit_yes : cli::exit_finding;
}

}  // namespace joink
