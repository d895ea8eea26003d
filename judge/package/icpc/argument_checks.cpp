#include "judge/package/icpc/argument_checks.hpp"

#include <algorithm>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

bool has_validator(const std::vector<Validator>& validators, const std::string& name) {
  return std::ranges::any_of(
      validators, [&](const Validator& validator) { return names_program(name, validator.name); });
}

bool repeats_a_tolerance(const std::vector<std::string>& flags) {
  const auto count = [&](const char* flag) { return std::ranges::count(flags, flag); };
  return count("float_tolerance") +
             std::max(count("float_absolute_tolerance"), count("float_relative_tolerance")) >
         1;
}

void warn_of_odd_output_arguments(const Package& package, const TestArguments& arguments,
                                  Warnings& warnings) {
  const std::vector<Validator>& validators = package.output_validators;
  const std::vector<std::string>& flags = arguments.output_validator;
  const std::string& name = arguments.output_validator_name;
  const Location& where = arguments.output_validator_place;
  if (validators.empty()) {
    if (!repeats_a_tolerance(flags)) return;
    warn(where, "a tolerance is given twice, and the last one counts", warnings);
  } else if (!name.empty() && !has_validator(validators, name)) {
    warn(where, "no output validator is named " + quote(name), warnings);
  } else if (name.empty() && flags.size() == 1 && has_validator(validators, flags.front())) {
    warn(where, quote(flags.front()) + " is passed as an argument, and every validator is run",
         warnings);
  }
}

}  // namespace

void warn_of_odd_arguments(const Package& package, const TestArguments& arguments,
                           const TestArguments& inherited, const Yaml& file, Warnings& warnings) {
  if (arguments.output_validator_place.file != inherited.output_validator_place.file) {
    warn_of_odd_output_arguments(package, arguments, warnings);
  }
  for (const auto& [name, words] : arguments.input_validators) {
    if (name.empty() || inherited.input_validators.contains(name)) continue;
    if (has_validator(package.input_validators, name)) continue;
    warn(file, "no input validator is named " + quote(name), warnings);
  }
}

}  // namespace joink::judge
