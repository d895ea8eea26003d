#include "judge/package/icpc/rules.hpp"

#include <fmt/format.h>

namespace joink::judge {
namespace {

// The last three change no verdict, and the judge has no use for them.
constexpr const char* argument_keys =
    "args input_validator_args output_validator_args input_validator_flags output_validator_flags "
    "answer_validator_args input_visualizer_args output_visualizer_args full_feedback";

const Yaml* find_either(const Yaml& file, const std::string& program, Warnings& warnings) {
  const Yaml* const list = file.find(program + "_args");
  if (list == nullptr) return file.find(program + "_flags");
  warn_of_idle_keys(file, program + "_flags", program + "_args is given", warnings);
  return list;
}

std::map<std::string, std::vector<std::string>> read_input_arguments(const Yaml& value) {
  if (value.kind() != Yaml::Kind::Map) return {{"", words_of(value)}};
  // This is the legacy way to address a validator.
  if (const Yaml* flags = value.find("flags");
      flags != nullptr && value.key().ends_with("_flags")) {
    const Yaml* const name = value.find("name");
    return {{name != nullptr ? name->text() : "", words_of(*flags)}};
  }
  std::map<std::string, std::vector<std::string>> by_name;
  for (const Yaml& entry : value.entries()) by_name[entry.key()] = words_of(entry);
  return by_name;
}

TestArguments read_arguments(TestArguments inherited, const Yaml& file, Warnings& warnings) {
  if (const Yaml* value = file.find("args")) inherited.submission = words_of(*value);
  if (const Yaml* value = file.find("answer_validator_args")) {
    inherited.answer_validators = read_input_arguments(*value);
  }
  if (const Yaml* value = find_either(file, "input_validator", warnings)) {
    inherited.input_validators = read_input_arguments(*value);
  }
  if (const Yaml* value = find_either(file, "output_validator", warnings)) {
    const bool addressed = value->kind() == Yaml::Kind::Map;
    if (addressed) value->allow_only({"name", "flags"});
    const Yaml* const name = addressed ? value->find("name") : nullptr;
    const Yaml* const flags = addressed ? value->find("flags") : value;
    inherited.output_validator_name = name != nullptr ? name->text() : "";
    inherited.output_validator = words_of(flags != nullptr ? *flags : Yaml());
    inherited.output_validator_place = value->where();
  }
  return inherited;
}

}  // namespace

Rules read_group_rules(const std::string& name, const Rules& parent, const Yaml& file,
                       const Metadata& metadata, ScoringStyle style, Warnings& warnings) {
  const bool legacy = style == ScoringStyle::Legacy;
  const char* const later_keys =
      metadata.package_format == PackageFormat::Legacy ? current_scoring_keys : "";
  warn_of_idle_keys(file, later_keys, "problem.yaml lacks 'problem_format_version: 2025-09'",
                    warnings);
  warn_of_unknown_keys(file,
                       fmt::format("{} {} {}", argument_keys,
                                   legacy ? legacy_scoring_keys : current_scoring_keys, later_keys),
                       warnings);
  return {.arguments = read_arguments(parent.arguments, file, warnings),
          .scoring = legacy ? read_legacy_scoring(name, file, parent.scoring, metadata, warnings)
                            : read_current_scoring(name, file, metadata, warnings)};
}

TestArguments read_test_arguments(TestArguments inherited, const Yaml& file, Warnings& warnings) {
  warn_of_unknown_keys(file, std::string(argument_keys) + " hint description", warnings);
  return read_arguments(std::move(inherited), file, warnings);
}

}  // namespace joink::judge
