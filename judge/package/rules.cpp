#include "judge/package/rules.hpp"

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

constexpr Names<Aggregation, 5> aggregation_names{{"sum", "avg", "min", "max", "pass-fail"}};

constexpr double largest_score = 1e15;

const Yaml* find_either(const Yaml& file, const std::string& program) {
  const Yaml* const list = file.find(program + "_args");
  return list != nullptr ? list : file.find(program + "_flags");
}

std::map<std::string, std::vector<std::string>> read_input_arguments(const Yaml& value) {
  if (value.kind() != Yaml::Kind::Map) return {{"", words_of(value)}};
  if (const Yaml* flags = value.find("flags")) {  // The legacy way to address one validator.
    const Yaml* const name = value.find("name");
    return {{name != nullptr ? name->text() : "", words_of(*flags)}};
  }
  std::map<std::string, std::vector<std::string>> by_name;
  for (const Yaml& entry : value.entries()) by_name[entry.key()] = words_of(entry);
  return by_name;
}

void read_grader_flags(const Yaml& flags, Scoring& scoring) {
  scoring.aggregation = Aggregation::Sum;
  scoring.accept_if_any = scoring.always_accept = false;
  for (const std::string& flag : words_of(flags)) {
    const auto aggregation = aggregation_names.parse(flag);
    if (aggregation && aggregation != Aggregation::PassFail) {
      scoring.aggregation = *aggregation;
    } else if (flag == "worst_error" || flag == "first_error" || flag == "always_accept") {
      scoring.always_accept = flag == "always_accept";
    } else if (flag == "accept_if_any_accepted") {
      scoring.accept_if_any = true;
    } else if (flag == "ignore_sample") {
      scoring.ignore_sample = true;
    } else {
      flags.fail("unknown grader flag " + quote(flag));
    }
  }
}

// Keys pass down one by one.
Scoring read_legacy_scoring(Scoring scoring, const Yaml& file) {
  scoring.max_score.reset();
  if (const Yaml* value = file.find("grading"); value && value->text() != "default") {
    value->fail("custom graders are not supported");
  }
  if (const Yaml* value = file.find("on_reject")) {
    scoring.stop_on_reject = value->text() == "break";
    if (!scoring.stop_on_reject && value->text() != "continue") {
      value->expected("break or continue");
    }
  }
  if (const Yaml* value = file.find("accept_score")) {
    scoring.accept_score = number_within(*value, -largest_score, largest_score);
  }
  if (const Yaml* value = file.find("reject_score")) {
    scoring.reject_score = number_within(*value, -largest_score, largest_score);
  }
  if (const Yaml* value = file.find("range")) {
    const std::vector<std::string> ends = words_of(*value);
    if (ends.size() != 2) value->expected("two numbers");
    scoring.max_score = parse_decimal(ends.back());
  }
  if (const Yaml* value = file.find("grader_flags")) read_grader_flags(*value, scoring);
  return scoring;
}

// Nothing passes down: the defaults depend on the group's place.
Scoring read_scoring(const std::string& name, const Yaml& file, bool scored) {
  if (name.empty()) return {.stop_on_reject = false, .ignore_sample = true};
  Scoring scoring{.aggregation = Aggregation::PassFail};
  if (name == "secret") scoring = {.aggregation = Aggregation::Sum, .max_score = 100};
  if (const Yaml* value = file.find("max_score")) {
    scoring.max_score.reset();
    if (value->text() != "unbounded") scoring.max_score = number_within(*value, 0, largest_score);
  }
  if (const Yaml* value = file.find("score_aggregation")) {
    scoring.aggregation = value->choice(aggregation_names);
  }
  if (const Yaml* value = file.find("require_pass")) scoring.require_pass = words_of(*value);
  if (const Yaml* value = file.find("static_validation_score")) {
    value->fail("static validators are not supported");
  }
  if (scored && name.starts_with("secret") && scoring.aggregation == Aggregation::PassFail &&
      !scoring.max_score) {
    file.fail("a pass-fail group of a scored problem needs a max_score");
  }
  // Where each test earns its own points, a failure says nothing about the rest.
  scoring.stop_on_reject = !scored || scoring.aggregation != Aggregation::Sum;
  return scoring;
}

}  // namespace

std::vector<std::string> TestArguments::for_input_validator(const std::string& name) const {
  for (const std::string& key :
       {name, std::filesystem::path(name).stem().string(), std::string()}) {
    if (input_validators.contains(key)) return input_validators.at(key);
  }
  return {};
}

TestArguments read_test_arguments(TestArguments inherited, const Yaml& file) {
  if (const Yaml* value = file.find("args")) inherited.submission = words_of(*value);
  if (const Yaml* value = find_either(file, "input_validator")) {
    inherited.input_validators = read_input_arguments(*value);
  }
  if (const Yaml* value = find_either(file, "output_validator")) {
    const bool addressed = value->kind() == Yaml::Kind::Map;
    if (addressed) value->allow_only({"name", "flags"});
    inherited.output_validator_name = addressed ? value->at("name").text() : "";
    inherited.output_validator = words_of(addressed ? value->at("flags") : *value);
    inherited.output_validator_place = value->where();
  }
  return inherited;
}

Rules read_group_rules(const std::string& name, const Rules& parent, const Yaml& file,
                       const Metadata& metadata, Warnings& warnings) {
  const std::string keys =
      metadata.legacy ? "on_reject grading grader_flags accept_score reject_score range"
                      : "max_score score_aggregation require_pass static_validator_args args "
                        "input_visualizer_args output_visualizer_args full_feedback";
  warn_of_unknown_keys(file,
                       keys +
                           " input_validator_args output_validator_args input_validator_flags "
                           "output_validator_flags",
                       warnings);
  return {.arguments = read_test_arguments(parent.arguments, file),
          .scoring = metadata.legacy ? read_legacy_scoring(parent.scoring, file)
                                     : read_scoring(name, file, metadata.scored)};
}

}  // namespace joink::judge
