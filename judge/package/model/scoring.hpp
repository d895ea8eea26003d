// How a group of tests gets its verdict and its score. The format has had three sets of keys for
// this, and all of them are read into one model.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "judge/package/model/metadata.hpp"

namespace joink::judge {

enum class Aggregation { Sum, Average, Min, Max, PassFail };
enum class VerdictMode { FirstError, WorstError, AlwaysAccept };

// This says who decides the score of an accepted test.
enum class ScoreSource {
  Fixed,      // The test earns its points, whatever the validator says.
  Forbidden,  // The group is pass-fail, and the validator must give no score.
  UpTo,       // The validator may give fewer than the test's points.
  Validator,  // The validator must give the score.
  Optional,   // The validator may give any score, which then replaces the test's points.
  Share,      // The validator's score, if it gives one, is a share of the points from 0 to 1.
};

// The static validator judges a submission's source, and that counts as one test of the group.
struct StaticValidation {
  std::vector<std::string> arguments;
  double points = 0;
};

struct Scoring {
  Aggregation aggregation = Aggregation::Sum;
  VerdictMode verdict_mode = VerdictMode::FirstError;
  std::optional<double> max_score;  // It is empty if the score is unbounded, or none is stated.
  std::vector<std::string> require_pass;
  bool stop_on_reject = true;
  ScoreSource source = ScoreSource::Fixed;
  double accept_score = 1;  // Each of the group's own tests is worth this much.
  std::optional<StaticValidation> static_validation;

  // Only the legacy keys can set the rest.
  double reject_score = 0;
  double range_bottom = -std::numeric_limits<double>::infinity();
  double range_top = std::numeric_limits<double>::infinity();
  bool accept_if_any = false;
  bool ignore_sample = false;
  bool custom_grader = false;
  std::vector<std::string> grader_flags;
};

inline constexpr double largest_score = 1e15;

}  // namespace joink::judge
