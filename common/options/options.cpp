#include "common/options/options.hpp"

#include <utility>

namespace joink {

cli::Option rotation_option(std::string help) {
  return {.name = "rotation", .choices = rotation_names.list(), .help = std::move(help)};
}

Rotation read_rotation(const cli::Arguments& arguments, Rotation fallback) {
  return arguments.choice("rotation", rotation_names).value_or(fallback);
}

cli::Options limit_options() {
  return {
      {.name = "group",
       .choices = group_names.list(),
       .help = "The limits on INPUT: N <= 7, or N <= 50 (default); in both, T <= 100."},
      {.name = "max-n", .value = "N", .help = "Another limit on N, up to 4096."},
      {.name = "max-cases", .value = "T", .help = "Another limit on T."},
  };
}

InputLimits read_limits(const cli::Arguments& arguments) {
  const InputLimits group =
      limits_of(arguments.choice("group", group_names).value_or(Group::Large));
  const auto max_n = arguments.integer("max-n", smallest_size, widest_limits.max_n);
  const auto max_cases = arguments.integer("max-cases", 1, widest_limits.max_cases);
  return {static_cast<int>(max_n.value_or(group.max_n)), max_cases.value_or(group.max_cases)};
}

}  // namespace joink
