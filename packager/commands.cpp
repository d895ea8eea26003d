#include "packager/commands.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/options/options.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/cli/run_options.hpp"
#include "packager/build.hpp"
#include "packager/create.hpp"
#include "packager/layout.hpp"
#include "packager/statement.hpp"
#include "packager/targets.hpp"
#include "packager/verification.hpp"
#include "packager/zip_writer.hpp"

namespace joink::packager {
namespace {

PlanGroup parse_group(std::string text) {
  const std::string original = text;
  std::ranges::replace(text, ':', ' ');
  const std::vector<std::string> parts = split_words(text);
  const auto number = [&](std::size_t i) {
    return parts.size() == 3 ? parse_integer(parts[i]).value_or(-1) : -1;
  };
  if (number(1) < smallest_size || number(1) > widest_limits.max_n || number(2) < 0 ||
      parts[0] == "sample") {
    throw cli::UsageError(fmt::format(
        "--group: expected NAME:MAX_N:POINTS, with MAX_N from {} to {} and a name other than "
        "'sample', found {}",
        smallest_size, widest_limits.max_n, quote(original)));
  }
  return {parts[0], {static_cast<int>(number(1)), large_limits.max_cases}, number(2)};
}

std::vector<PlanGroup> read_groups(const cli::Arguments& arguments) {
  const auto max_n = arguments.integer("max-n", smallest_size, widest_limits.max_n);
  const auto max_cases = arguments.integer("max-cases", 1, most_cases_in_plan);
  if (max_n && arguments.has("group")) {
    throw cli::UsageError("--max-n does not go with --group, which gives each group's limit");
  }
  std::vector<PlanGroup> groups;
  for (const std::string& text : arguments.all("group")) groups.push_back(parse_group(text));
  if (groups.empty() && (max_n || max_cases)) {
    groups = {{"small", small_limits, 11}, {"large", large_limits, 12}};
    groups.back().limits.max_n = static_cast<int>(max_n.value_or(large_limits.max_n));
    groups.front().limits.max_n = std::min(small_limits.max_n, groups.back().limits.max_n);
  }
  for (PlanGroup& group : groups) {
    group.limits.max_cases = max_cases.value_or(group.limits.max_cases);
  }
  return groups;
}

void print_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) print_message("note: " + note + "\n");
}

}  // namespace

int new_command(const cli::Arguments& arguments) {
  const Variant variant{.seed = arguments.seed("seed"),
                        .rotation = read_rotation(arguments),
                        .groups = read_groups(arguments)};
  const std::string& root = arguments.operands.front();
  cli::catch_interrupts();
  print_notes(create(root, variant, judge::read_settings(arguments)));
  if (!variant.seed) {
    print_notes({"the seed is ours, so anybody can make these tests; --seed gives secret ones"});
  }
  print(fmt::format("{0}: started and built. Edit {0}/{1}, and then run 'joink-package build'.\n",
                    escape(root), plan_in_package));
  return cli::exit_yes;
}

int build_command(const cli::Arguments& arguments) {
  const std::string& root = arguments.operands.front();
  cli::catch_interrupts();
  judge::Warnings warnings;
  const judge::PackageFolder folder(root);
  judge::parse_metadata(folder.small_file("problem.yaml").value_or(""),
                        folder.place("problem.yaml").file, warnings);
  print_warnings(warnings);
  const Changes changes = build(root);
  for (const std::string& name : changes.removed) {
    if (name.ends_with(".in")) print_notes({"removed the test " + escape(name)});
  }
  if (!changes.empty()) {
    print_notes({"'joink-judge verify " + shell_word(root) +
                 "' shows whether the submissions still earn their verdicts"});
  }
  print(escape(root) + (changes.empty() ? ": up to date\n"
                                        : fmt::format(": wrote {}, removed {}\n",
                                                      count_of(std::ssize(changes.written), "file"),
                                                      changes.removed.size())));
  return cli::exit_yes;
}

int export_command(const cli::Arguments& arguments) {
  const std::string& root = arguments.operands.front();
  const std::optional<Target> target = arguments.choice("format", target_names);
  const std::optional<std::string> out = arguments.text("out");
  if (!target || !out) throw cli::UsageError("export needs --format and --out");
  if (out == "-") throw cli::UsageError("--out takes a file; the report has standard output");
  require_writable(*out);
  cli::catch_interrupts();
  if (const Changes changes = pending_changes(root); !changes.empty()) {
    print_message(fmt::format(
        "nothing was exported: {} is not as the plan gives it; run 'joink-package build'\n",
        escape((changes.written.empty() ? changes.removed : changes.written).front())));
    return cli::exit_finding;
  }
  require_exportable(std::filesystem::path(root) / statement_source);
  const judge::Findings verification = verify_problem_set(root, judge::read_settings(arguments));
  print_warnings(verification.warnings);
  if (!verification.surprises().empty()) {
    print_message(judge::text_report(verification, {}) +
                  "nothing was exported: the problem set does not verify\n");
    return cli::exit_finding;
  }

  const Contents contents = gather_contents(root, verification);
  constexpr std::array makers = {for_kattis, for_bapctools, for_domjudge, for_polygon};
  const Export result = makers.at(static_cast<std::size_t>(*target))(contents);
  write_zip(result.files, *out);
  print_notes(contents.notes);
  print_notes(result.notes);
  if (!verification.sandboxed) print_notes({"it was verified without a sandbox (--no-sandbox)"});
  print(fmt::format("{}: {} for {}\n", escape(*out),
                    count_of(std::ssize(verification.package.tests), "test"),
                    target_names[*target]));
  return cli::exit_yes;
}

}  // namespace joink::packager
