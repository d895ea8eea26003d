// The scoring keys of 2025-09, and their spellings in the 2023-07 draft. None of them passes down:
// a group's defaults depend on its place.
#include "judge/package/icpc/rules.hpp"
#include "judge/package/model/scoring.hpp"

namespace joink::judge {
namespace {

void read_score_keys(const Yaml& map, const char* score_key, const char* aggregation_key,
                     Scoring& scoring) {
  constexpr Names<Aggregation, 5> aggregation_names{{"sum", "avg", "min", "max", "pass-fail"}};
  if (const Yaml* value = map.find(score_key)) {
    scoring.max_score.reset();
    if (value->text() != "unbounded") scoring.max_score = number_within(*value, 0, largest_score);
  }
  if (const Yaml* value = map.find(aggregation_key)) {
    scoring.aggregation = value->choice(aggregation_names);
  }
  for (const char* key : {"require_pass", "require-pass"}) {
    if (const Yaml* value = map.find(key)) scoring.require_pass = words_of(*value);
  }
}

StaticValidation static_validation_of(const Yaml* score, const Yaml* arguments) {
  const bool has_points = score != nullptr && score->text() != "pass-fail";
  return {.arguments = arguments != nullptr ? words_of(*arguments) : std::vector<std::string>(),
          .points = has_points ? number_within(*score, 0, largest_score) : 0};
}

std::optional<StaticValidation> read_static_validation(const Yaml& file, Warnings& warnings) {
  if (const Yaml* score = file.find("static_validation_score")) {
    return static_validation_of(score, file.find("static_validator_args"));
  }
  warn_of_idle_keys(file, "static_validator_args", "static_validation_score is missing", warnings);
  const Yaml* const draft = file.find("static_validation");
  if (draft == nullptr) return std::nullopt;
  if (draft->kind() != Yaml::Kind::Map) {
    return draft->boolean() ? std::optional(StaticValidation()) : std::nullopt;
  }
  warn_of_unknown_keys(*draft, "score args", warnings);
  return static_validation_of(draft->find("score"), draft->find("args"));
}

}  // namespace

Scoring read_current_scoring(const std::string& name, const Yaml& file, const Metadata& metadata,
                             Warnings& warnings) {
  if (name.empty()) {
    warn_of_idle_keys(file, current_scoring_keys, "data/ itself is not a group", warnings);
    return {.stop_on_reject = false};
  }
  Scoring scoring{.aggregation = Aggregation::PassFail,
                  .accept_score = 0,
                  .static_validation = read_static_validation(file, warnings)};
  if (!name.starts_with("secret")) {
    warn_of_idle_keys(file, "max_score score_aggregation require_pass scoring",
                      "only secret tests are scored", warnings);
    if (scoring.static_validation && scoring.static_validation->points > 0) {
      warn(file, "the static validator earns no points outside secret", warnings);
    }
    return scoring;
  }
  if (name == "secret") {
    scoring.aggregation = Aggregation::Sum;
    scoring.max_score = 100;
  }
  if (const Yaml* draft = file.find("scoring")) {
    warn_of_unknown_keys(*draft, "score aggregation require_pass require-pass", warnings);
    read_score_keys(*draft, "score", "aggregation", scoring);
  }
  read_score_keys(file, "max_score", "score_aggregation", scoring);
  if (!metadata.scored) {
    warn_of_idle_keys(file, "max_score score_aggregation require_pass scoring",
                      "problem.yaml lacks 'type: scoring'", warnings);
  }
  const bool is_pass_fail = !metadata.scored || scoring.aggregation == Aggregation::PassFail;
  if (is_pass_fail && scoring.static_validation && scoring.static_validation->points > 0) {
    warn(file, "the static validator earns no points of its own in a pass-fail group", warnings);
  }
  if (!is_pass_fail && scoring.static_validation && scoring.static_validation->points == 0) {
    warn(file,
         "the static validator counts as a test of 0 points, since the group is not pass-fail",
         warnings);
  }
  // Where each test earns its own points, a failure says nothing about the rest.
  scoring.stop_on_reject = is_pass_fail || scoring.aggregation == Aggregation::Min;
  return scoring;
}

}  // namespace joink::judge
