#include "rotate/variant.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace joink::rotate_problem {
namespace {

std::string group_lines(const std::vector<PlanGroup>& groups) {
  const auto tightest =
      std::ranges::min(groups, {}, [](const PlanGroup& group) { return group.limits.max_n; });
  std::string lines =
      fmt::format("groups:\n  sample: {{max-n: {}, max-cases: {}}}\n",
                  std::min(small_limits.max_n, tightest.limits.max_n), tightest.limits.max_cases);
  for (const PlanGroup& group : groups) {
    lines +=
        fmt::format("  {}: {{max-n: {}, max-cases: {}, points: {}}}\n", yaml_scalar(group.name),
                    group.limits.max_n, group.limits.max_cases, group.points);
  }
  return lines;
}

// The groups that take over the tests of one of ours. Every test finds a home, because later ones
// refer to the anchors of earlier ones.
std::string heirs_of(Group ours, const std::vector<PlanGroup>& groups) {
  std::vector<std::string> names;
  for (const PlanGroup& group : groups) {
    const Group kind = group.limits.max_n <= small_limits.max_n ? Group::Small : Group::Large;
    if (kind == ours) names.push_back(yaml_scalar(group.name));
  }
  if (names.empty()) {
    names.push_back(yaml_scalar((ours == Group::Small ? groups.front() : groups.back()).name));
  }
  return names.size() == 1 ? names.front() : fmt::format("[{}]", fmt::join(names, ", "));
}

}  // namespace

std::string plan_for(const Variant& variant, const std::string& our_plan) {
  const Yaml root = Yaml::parse(our_plan, std::string(plan_in_package));
  std::vector<std::string> lines = split_lines(our_plan);
  for (std::string& line : lines) line += "\n";
  const auto line_of = [&](const Yaml& value) -> std::string& {
    return lines.at(value.where().line - 1);
  };

  if (variant.seed) line_of(root.at("seed")) = fmt::format("seed: {}\n", *variant.seed);
  if (variant.changes_the_problem()) {
    line_of(root.at("rotation")) = fmt::format(
        "rotation: {}\nadapt: true  # Requests that do not fit these limits or this turn are left "
        "out.\n",
        rotation_names[variant.rotation]);
  }
  if (!variant.groups.empty()) {
    line_of(root.at("groups")) = group_lines(variant.groups);
    for (const Yaml& group : root.at("groups").entries()) line_of(group).clear();
    for (const Yaml& test : root.at("tests").items()) {
      const Yaml& group = test.at("group");
      if (const auto ours = group_names.parse(group.text())) {
        line_of(group) = "    group: " + heirs_of(*ours, variant.groups) + "\n";
      }
    }
  }
  return fmt::format("{}", fmt::join(lines, ""));
}

std::optional<std::string> adapt_submission(const std::string& name, std::string source,
                                            const Plan& plan) {
  // A submission with this line takes any turn and any size.
  constexpr std::string_view setting = "TURN = \"cw\"";
  if (const std::size_t at = source.find(setting); at != std::string::npos) {
    return source.replace(at, setting.size(),
                          fmt::format("TURN = \"{}\"", rotation_names[plan.rotation]));
  }
  // The others would fail for another reason than their names give; ours in C and C++ have arrays
  // of a fixed size.
  const bool overflows =
      plan.widest().max_n > large_limits.max_n && (name.ends_with(".c") || name.ends_with(".cpp"));
  if (plan.rotation != Rotation::Clockwise || overflows) return std::nullopt;
  return source;
}

}  // namespace joink::rotate_problem
