// The scoring keys of the legacy format, each of which passes down to the groups below.
#include <cmath>

#include "common/text/escape.hpp"
#include "judge/package/icpc/rules.hpp"
#include "judge/package/model/compare.hpp"
#include "judge/package/model/scoring.hpp"

namespace joink::judge {
namespace {

// Returns the flags that the default grader does not have.
std::vector<std::string> apply_grader_flags(bool is_root, Scoring& scoring) {
  constexpr Names<Aggregation, 4> aggregations{{"sum", "avg", "min", "max"}};
  constexpr Names<VerdictMode, 3> modes{{"first_error", "worst_error", "always_accept"}};
  scoring.aggregation = Aggregation::Sum;
  scoring.verdict_mode = VerdictMode::WorstError;
  scoring.accept_if_any = scoring.ignore_sample = false;
  std::vector<std::string> unknown;
  if (scoring.custom_grader) return unknown;
  for (const std::string& flag : scoring.grader_flags) {
    if (const auto aggregation = aggregations.parse(flag)) {
      scoring.aggregation = *aggregation;
    } else if (const auto mode = modes.parse(flag == "no_errors" ? "worst_error" : flag)) {
      scoring.verdict_mode = *mode;
    } else if (flag == "accept_if_any_accepted") {
      scoring.accept_if_any = true;
    } else if (flag == "ignore_sample" && is_root) {
      scoring.ignore_sample = true;
    } else {
      unknown.push_back(flag);
    }
  }
  return unknown;
}

void read_range(const Yaml& value, Scoring& scoring) {
  const auto end_of_range = [&](const std::string& word) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const bool is_infinite = to_lower(word).find("inf") != std::string::npos;
    const auto number = is_infinite ? (word[0] == '-' ? -infinity : infinity) : parse_decimal(word);
    if (!number) value.expected("two numbers");
    return *number;
  };
  const std::vector<std::string> ends = words_of(value);
  if (ends.size() != 2) value.expected("two numbers");
  scoring.range_bottom = end_of_range(ends.front());
  scoring.range_top = end_of_range(ends.back());
  if (std::isfinite(scoring.range_top)) scoring.max_score = scoring.range_top;
}

bool is_second_choice(const Yaml& value, const std::string& first, const std::string& second) {
  if (value.text() != first && value.text() != second) value.expected(first + " or " + second);
  return value.text() == second;
}

}  // namespace

Scoring read_legacy_scoring(const std::string& name, const Yaml& file, Scoring inherited,
                            const Metadata& metadata, Warnings& warnings) {
  Scoring scoring = std::move(inherited);
  scoring.max_score.reset();
  if (const Yaml* value = file.find("grading")) {
    scoring.custom_grader = is_second_choice(*value, "default", "custom");
    if (scoring.custom_grader && !metadata.scored) {
      warn(*value, "the grader decides the verdict, though only a scoring problem may have one",
           warnings);
    }
  }
  if (const Yaml* value = file.find("on_reject")) {
    scoring.stop_on_reject = !is_second_choice(*value, "break", "continue");
  }
  if (const Yaml* value = file.find("accept_score")) {
    scoring.accept_score = number_within(*value, -largest_score, largest_score);
  }
  if (const Yaml* value = file.find("reject_score")) {
    scoring.reject_score = number_within(*value, -largest_score, largest_score);
  }
  if (const Yaml* value = file.find("range")) read_range(*value, scoring);

  const Yaml* const flags = file.find("grader_flags");
  if (flags != nullptr) scoring.grader_flags = words_of(*flags);
  for (const std::string& flag : apply_grader_flags(name.empty(), scoring)) {
    if (flags == nullptr) break;
    warn(*flags, "ignoring " + quote(flag) + ", which is not a flag of this group's grader",
         warnings);
  }

  if (metadata.scored) {
    scoring.source = metadata.custom_scores ? ScoreSource::Validator : ScoreSource::Optional;
  } else {
    warn_of_idle_keys(file, "accept_score reject_score range", "problem.yaml lacks 'type: scoring'",
                      warnings);
  }
  return scoring;
}

}  // namespace joink::judge
