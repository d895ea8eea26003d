#include "rotate/starting_files.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/installation.hpp"
#include "common/options/options.hpp"
#include "common/text/escape.hpp"
#include "recipe/package_files.hpp"
#include "rotate/layout.hpp"
#include "rotate/variant.hpp"

namespace joink::rotate_problem {
namespace fs = std::filesystem;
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

}  // namespace

cli::Options variant_options() {
  return {
      {.name = "seed", .value = "S", .help = "Gives fresh tests. Keep it as secret as they are."},
      rotation_option("The turn (default cw)."),
      {.name = "max-n", .value = "N", .help = "The large group's limit on N (default 50)."},
      {.name = "max-cases", .value = "T", .help = "Every group's limit on T (default 100)."},
      {.name = "group",
       .value = "NAME:MAX_N:POINTS",
       .repeatable = true,
       .help = "A scored group, in place of small:7:11 and large:50:12. Repeat it for each."},
  };
}

recipe::StartingFiles starting_files(const cli::Arguments& arguments) {
  const Variant variant{.seed = arguments.seed("seed"),
                        .rotation = read_rotation(arguments),
                        .groups = read_groups(arguments)};
  std::vector<std::string> notes;
  const fs::path ours = default_package();
  FileContents files = recipe::read_files_under(ours, "data/invalid_input");
  // These two depend on the limits, so the build makes them.
  files.erase(too_large_input);
  files.erase(too_long_input);
  files["problem.yaml"] = read_file(ours / "problem.yaml");
  files[statement_source] = read_file(ours / statement_source);
  const std::string plan_path(plan_in_package);
  files[plan_path] = plan_for(variant, read_file(ours / plan_path));
  const Plan plan = read_plan(Yaml::parse(files[plan_path], plan_path));

  std::vector<std::string> adapted;
  std::vector<std::string> left_out;
  for (const auto& [name, source] : recipe::read_files_under(ours, "submissions")) {
    const std::optional<std::string> fitting = adapt_submission(name, source, plan);
    if (fitting) files[name] = *fitting;
    if (fitting != source) (fitting ? adapted : left_out).push_back(fs::path(name).filename());
  }
  if (!adapted.empty()) {
    notes.push_back(fmt::format("adapted to the turn: {}", fmt::join(adapted, ", ")));
  }
  if (!left_out.empty()) {
    notes.push_back(fmt::format("left out {} written for the original turn or limits: {}",
                                count_of(std::ssize(left_out), "submission"),
                                fmt::join(left_out, ", ")));
  }
  if (!variant.seed) {
    notes.emplace_back(
        "the seed is ours, so anybody can make these tests; --seed gives secret ones");
  }
  return {std::move(files), std::move(notes), variant.seed || variant.changes_the_problem()};
}

}  // namespace joink::rotate_problem
