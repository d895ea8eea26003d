// This is Rotate's input validator for other people's judges. It needs only `g++ -std=c++17`.
//
//     validate [--group NAME] [--max-n N] [--max-cases T] [--protocol icpc|testlib] < INPUT
//
// An exported package sets its own defaults by defining these first.
#ifndef JOINK_PROTOCOL
#define JOINK_PROTOCOL "icpc"
#endif
#ifndef JOINK_GROUPS  // The first group applies when none is named.
#define JOINK_GROUPS \
  {"large", large_limits}, { "small", small_limits }
#endif

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "validator/validate.hpp"

namespace joink {
namespace {

InputLimits limits_of_group(const std::string& name) {
  const std::vector<std::pair<std::string, InputLimits>> groups = {JOINK_GROUPS};
  for (const auto& [group, limits] : groups) {
    if (name.empty() || name == group) return limits;
  }
  throw Error("unknown group " + quote(name));
}

std::int64_t number_up_to(std::int64_t most, const std::string& word) {
  const std::int64_t value = parse_integer(word).value_or(0);
  if (value < 1 || value > most) throw Error("not a usable limit: " + quote(word));
  return value;
}

int run(const std::vector<std::string>& words) {
  const auto value_of = [&](const std::string& option, const std::string& fallback) {
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
      if (words[i] == option) return words[i + 1];
    }
    return fallback;
  };
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const std::string& option = words[i];
    // testlib's --testset, --testOverviewLogFileName and so on do not bear on validity.
    const bool known = option == "--group" || option == "--max-n" || option == "--max-cases" ||
                       option == "--protocol" || option.rfind("--test", 0) == 0;
    if (!known || i + 1 == words.size()) throw Error("unexpected argument " + quote(option));
  }
  const auto protocol = validator_protocol_names.parse(value_of("--protocol", JOINK_PROTOCOL));
  if (!protocol) {
    throw Error("--protocol: expected " + list_choices(validator_protocol_names.list()));
  }

  ValidationRules rules{limits_of_group(value_of("--group", ""))};
  InputLimits& limits = rules.limits;
  limits.max_n = static_cast<int>(
      number_up_to(widest_limits.max_n, value_of("--max-n", std::to_string(limits.max_n))));
  limits.max_cases = number_up_to(widest_limits.max_cases,
                                  value_of("--max-cases", std::to_string(limits.max_cases)));

  const Validation result = validate(open_source("-"), rules);
  print_message(result.report());
  return exit_status(*protocol, result.valid());
}

}  // namespace
}  // namespace joink

int main(int argc, char** argv) try {
  return joink::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
  joink::print_message(error.what());
  joink::print_message("\n");
  return 2;
}
