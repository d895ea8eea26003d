#include "rotate/validators.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/installation.hpp"
#include "common/text/files.hpp"
#include "rotate/layout.hpp"

namespace joink::rotate_problem {
namespace {

// Our own problem set has both programs with their defaults, which are the original problem's.
std::string with_settings(std::string settings, Convention convention, const char* file) {
  if (convention == Convention::Testlib) settings += "#define JOINK_PROTOCOL \"testlib\"\n";
  return settings + read_file(default_package() / file);
}

bool has_original_limits(const Plan& plan) {
  const auto is_original = [](const PlanGroup& group) {
    const std::optional<Group> original = group_names.parse(group.name);
    return group.is_sample() || (original && group.limits == limits_of(*original));
  };
  return plan.widest() == large_limits && std::ranges::all_of(plan.groups, is_original);
}

}  // namespace

std::string validator_source(const Plan& plan, Convention convention) {
  if (convention == Convention::Icpc && has_original_limits(plan)) {
    return with_settings("", convention, validator_file);
  }
  const auto entry = [](const std::string& name, const InputLimits& limits) {
    return fmt::format(R"({{"{}", {{{}, {}}}}})", name, limits.max_n, limits.max_cases);
  };
  std::string groups = "#define JOINK_GROUPS " + entry("", plan.widest());
  for (const PlanGroup& group : plan.groups) groups += ", " + entry(group.name, group.limits);
  return with_settings(groups + "\n", convention, validator_file);
}

std::string checker_source(const Plan& plan, Convention convention) {
  const std::string turn =
      fmt::format("#define JOINK_ROTATION \"{}\"\n", rotation_names[plan.rotation]);
  return with_settings(plan.rotation == Rotation::Clockwise ? "" : turn, convention, checker_file);
}

}  // namespace joink::rotate_problem
