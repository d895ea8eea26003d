#include "judge/package/icpc/problem_yaml.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

PackageFormat read_version(const Yaml& version) {
  const std::string& text = version.text();
  if (text.starts_with("legacy")) return PackageFormat::Legacy;
  if (text.starts_with("2023-07")) return PackageFormat::Draft;
  if (text.starts_with("2025-09") || text == "draft") return PackageFormat::Current;
  version.expected("legacy or 2025-09");
}

Metadata defaults_of(PackageFormat format) {
  if (format == PackageFormat::Legacy) {
    return {.timing = {.accepted_to_limit = 5, .limit_to_too_slow = 2}};
  }
  const bool is_draft = format == PackageFormat::Draft;
  Metadata metadata{
      .package_format = format,
      // In 2025-09 a deadlock is a judge error, since nobody can tell which side is at fault.
      .policies = {.deadlock_verdict = is_draft ? Verdict::TimeLimit : Verdict::JudgeError,
                   .rejection_may_have_score = false,
                   .scores_may_be_negative = false,
                   .score_out_of_range_is_fault = true,
                   .skips_tests_after_failure = false,
                   .rejected_total_has_points = true,
                   .worst_verdict_names_folder = false,
                   .wrong_answers_bound_time_limit = true,
                   .has_partially_accepted = is_draft,
                   .groups_inherit_scoring = false,
                   .describes_tests_in_yaml = true}};
  metadata.limits.files_are_output = metadata.validator_limits.files_are_output = true;
  return metadata;
}

std::string read_name(const Yaml& name) {
  if (name.kind() == Yaml::Kind::Scalar) return name.text();
  if (const Yaml* english = name.find("en")) return english->text();
  return name.entries().empty() ? "" : name.entries().front().text();
}

// `type`, and the legacy `validation`, say in their words what kind of problem this is.
void read_kind(const Yaml& value, Metadata& metadata, Warnings& warnings) {
  const std::vector<std::string> known =
      split_words(value.key() == "type" ? "pass-fail scoring interactive multi-pass submit-answer"
                                        : "default custom score interactive multi-pass");
  const std::vector<std::string> words = words_of(value);
  for (const std::string& word : words) {
    if (std::ranges::count(known, word) > 0) continue;
    value.fail("expected " + list_choices(known) + ", found " + quote(word));
  }
  const auto says = [&](const char* word) { return std::ranges::count(words, word) > 0; };
  metadata.scored |= says("scoring");
  metadata.interactive |= says("interactive");
  metadata.submit_answer |= says("submit-answer");
  metadata.custom_validation |= says("custom");
  metadata.custom_scores |= says("score");
  if (says("multi-pass")) metadata.passes = 2;
  if (metadata.submit_answer && !metadata.has_one_output()) {
    value.fail("a submit-answer problem cannot be interactive or multi-pass");
  }
  if (says("scoring") && says("pass-fail")) {
    warn(value, "pass-fail is ignored, since the problem is also of the type scoring", warnings);
  }
  if (says("score") && !metadata.scored) {
    warn(value, "scores are ignored, since problem.yaml lacks 'type: scoring'", warnings);
  }
}

void read_grading(const Yaml& grading, Metadata& metadata, Warnings& warnings) {
  if (grading.kind() == Yaml::Kind::Scalar || grading.kind() == Yaml::Kind::List) {
    warn(grading, grading.key() + " is ignored, since it has no 'key: value' lines", warnings);
    return;
  }
  warn_of_unknown_keys(grading, "objective show_test_data_groups", warnings);
  const Yaml* const objective = grading.find("objective");
  if (objective == nullptr) return;
  const std::string word = objective->kind() == Yaml::Kind::Scalar ? objective->text() : "";
  metadata.lowest_score_wins = word == "min";
  if (word != "min" && word != "max") {
    warn(*objective, "the objective is taken to be max, since it is neither min nor max", warnings);
  }
}

void read_submission_rules(const Yaml& yaml, Metadata& metadata, Warnings& warnings) {
  if (const Yaml* value = yaml.find("languages")) metadata.languages = words_of(*value);
  if (metadata.languages == std::vector<std::string>{"all"}) metadata.languages.clear();
  if (const Yaml* value = yaml.find("allow_file_writing"); value && !value->boolean()) {
    warn(*value, "this is not enforced: a submission may write in its working folder", warnings);
  }
}

void read_limits(const Yaml& yaml, const std::string& time, const std::string& prefix,
                 RunLimits& limits, Warnings& warnings) {
  if (const Yaml* value = yaml.find(time)) {
    limits.time = Seconds(number_within(*value, 0.001, max_limit_seconds));
  }
  if (const Yaml* value = yaml.find(prefix + "memory")) {
    limits.memory_mib = value->integer(1, max_memory_mib);
  }
  if (const Yaml* value = yaml.find(prefix + "output")) {
    // Some packages give a huge limit to mean none, or count it in KiB.
    const std::int64_t stated = value->integer(1, std::numeric_limits<std::int32_t>::max());
    limits.output_mib = std::min(stated, max_output_mib);
    if (stated > max_output_mib) {
      warn(*value, fmt::format("the output limit is lowered to our most, {} MiB", max_output_mib),
           warnings);
    }
  }
}

void read_timing(const Yaml& yaml, Timing& timing, Warnings& warnings) {
  const auto read_factor = [](const Yaml* value, double& factor) {
    if (value != nullptr) factor = number_within(*value, 1, 100);
  };
  read_factor(yaml.find("time_multiplier"), timing.accepted_to_limit);
  read_factor(yaml.find("time_safety_margin"), timing.limit_to_too_slow);
  if (const Yaml* factors = yaml.find("time_multipliers")) {
    warn_of_unknown_keys(*factors, "ac_to_time_limit time_limit_to_tle", warnings);
    read_factor(factors->find("ac_to_time_limit"), timing.accepted_to_limit);
    read_factor(factors->find("time_limit_to_tle"), timing.limit_to_too_slow);
  }
  if (const Yaml* value = yaml.find("time_resolution")) {
    timing.resolution = Seconds(number_within(*value, 0.001, max_limit_seconds));
  }
}

void read_all_limits(const Yaml& yaml, Metadata& metadata, Warnings& warnings) {
  warn_of_unknown_keys(
      yaml,
      "time_limit time_multiplier time_multipliers time_safety_margin "
      "time_resolution memory output code compilation_time compilation_memory "
      "validation_time validation_memory validation_output validation_passes generator_time",
      warnings);
  metadata.has_time_limit = yaml.find("time_limit") != nullptr;
  read_limits(yaml, "time_limit", "", metadata.limits, warnings);
  read_limits(yaml, "compilation_time", "compilation_", metadata.compile_limits, warnings);
  read_limits(yaml, "validation_time", "validation_", metadata.validator_limits, warnings);
  read_timing(yaml, metadata.timing, warnings);
  if (const Yaml* time = yaml.find("generator_time")) {
    metadata.generator_time = Seconds(number_within(*time, 0.001, max_limit_seconds));
  }
  if (metadata.passes == 1) {
    warn_of_idle_keys(yaml, "validation_passes", "the problem is not multi-pass", warnings);
  } else if (const Yaml* passes = yaml.find("validation_passes")) {
    metadata.passes = static_cast<int>(passes->integer(2, 1000));
  }
  if (const Yaml* code = yaml.find("code")) metadata.code_kib = code->integer(1, mebibyte);
}

void read_validator_flags(const Yaml& yaml, Metadata& metadata, Warnings& warnings) {
  const Yaml* flags = yaml.find("validator_flags");
  if (const Yaml* misnamed = yaml.find("output_validator_flags"); misnamed && !flags) {
    warn(*misnamed, "reading output_validator_flags as validator_flags", warnings);
    flags = misnamed;
  } else {
    warn_of_idle_keys(yaml, "output_validator_flags", "validator_flags is given", warnings);
  }
  if (flags == nullptr) return;
  metadata.validator_flags = words_of(*flags);
  metadata.validator_flags_place = flags->where();
}

std::string constant_name(const Yaml& entry) {
  if (entry.key().size() <= longest_constant_name) return entry.key();
  throw InputError(entry.where(), fmt::format("the name of a constant can have at most {} bytes",
                                              longest_constant_name));
}

// BAPCtools fills in a number as Python prints it, and its seeds depend on that text.
std::string constant_text(const Yaml& constant) {
  const std::string& text = constant.text();
  if (!constant.is_bare() || text.find_first_of("+-.0123456789") != 0) return text;
  std::string digits = text.substr(text.starts_with('+') || text.starts_with('-') ? 1 : 0);
  std::erase(digits, '_');
  const std::string sign = text.starts_with('-') ? "-" : "";
  if (!digits.empty() && std::ranges::all_of(digits, is_digit)) {
    return sign + digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  }
  for (const auto& [prefix, base] : {std::pair{"0x", 16}, {"0o", 8}, {"0b", 2}}) {
    if (!digits.starts_with(prefix)) continue;
    std::uint64_t value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data() + 2, end, value, base);
    return stop == end && failure == std::errc() ? sign + std::to_string(value) : text;
  }
  const std::optional<double> real = parse_number<double>(sign + digits);
  if (!real) return text;
  const std::string shortest = fmt::format("{}", *real);
  return shortest.find_first_of(".e") == std::string::npos ? shortest + ".0" : shortest;
}

// A constant is one value, or a map of forms in which `value` is the plain one.
void read_constants(const Yaml& yaml, std::map<std::string, std::string>& constants) {
  for (const Yaml& constant : yaml.entries()) {
    const bool has_forms = constant.kind() == Yaml::Kind::Map;
    const std::string value = constant_text(has_forms ? constant.at("value") : constant);
    const std::string name = constant_name(constant);
    constants[name] = constants[name + ".value"] = value;
    if (!has_forms) continue;
    for (const Yaml& form : constant.entries()) {
      constants.emplace(name + "." + constant_name(form), form.text());
    }
  }
}

}  // namespace

Yaml parse_problem_yaml(const std::string& bytes, const std::string& name, Warnings& warnings) {
  try {
    return Yaml::parse(bytes, name);
  } catch (const InputError&) {
    const std::size_t line = ("\n" + bytes).find("\nname: ");
    if (line == std::string::npos) throw;
    const std::size_t start = line + std::string_view("name: ").size();
    const std::string value = bytes.substr(start, bytes.find_first_of("\r\n", start) - start);
    if (value.find(": ") == std::string::npos) throw;
    Yaml yaml = Yaml::parse(
        std::string(bytes).replace(start, value.size(), yaml_scalar(std::string(trim(value)))),
        name);
    warn(yaml.at("name"), "a name with a colon needs quotes", warnings);
    return yaml;
  }
}

Metadata parse_metadata(const std::string& bytes, const std::string& name, Warnings& warnings) {
  const Yaml yaml = parse_problem_yaml(bytes, name, warnings);
  warn_of_unknown_keys(yaml,
                       "problem_format_version type name uuid version author credits source "
                       "source_url license rights_owner embargo_until limits keywords languages "
                       "allow_file_writing constants validation validator_flags "
                       "output_validator_flags grading scoring ans_is_output",
                       warnings);
  const Yaml* const version = yaml.find("problem_format_version");
  Metadata metadata =
      defaults_of(version != nullptr ? read_version(*version) : PackageFormat::Legacy);
  if (const Yaml* value = yaml.find("name")) metadata.name = read_name(*value);
  for (const char* key : {"type", "validation"}) {
    if (const Yaml* value = yaml.find(key)) read_kind(*value, metadata, warnings);
  }
  for (const char* key : {"grading", "scoring"}) {
    if (const Yaml* value = yaml.find(key)) read_grading(*value, metadata, warnings);
  }
  if (const Yaml* value = yaml.find("limits")) read_all_limits(*value, metadata, warnings);
  if (const Yaml* value = yaml.find("constants")) read_constants(*value, metadata.constants);
  if (const Yaml* value = yaml.find("ans_is_output")) {
    metadata.answers_are_outputs = value->boolean();
  }
  read_submission_rules(yaml, metadata, warnings);
  read_validator_flags(yaml, metadata, warnings);
  return metadata;
}

}  // namespace joink::judge
