#include "judge/grading/scoring/award.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace joink::judge {
namespace {

constexpr double largest_score = 1e15;

double score_within(double score, double least, double most) {
  if (score >= least && score <= most * rounding_slack) return std::min(score, most);
  throw Error(fmt::format("the validator gave the score {:g}; expected one from {:g} to {:g}",
                          score, least, most));
}

double score_of(const Ruling& ruling, const TestScoring& scoring) {
  if (!allows_partial_score(scoring)) return scoring.points;
  if (!ruling.points) return scoring.points * ruling.share.value_or(1);
  if (scoring.kind == ScoreSource::UpTo) return score_within(*ruling.points, 0, scoring.points);
  if (scoring.kind == ScoreSource::Share) {
    const double whole = ruling.protocol == Protocol::Testlib ? 100 : 1;
    return scoring.points * score_within(*ruling.points, 0, whole) / whole;
  }
  return score_within(*ruling.points, scoring.may_be_negative ? -largest_score : 0, largest_score);
}

void check_score_files(const Ruling& ruling, const Metadata& metadata, const TestScoring& scoring) {
  if (scoring.kind == ScoreSource::Fixed) return;
  if (!ruling.accepts()) {
    if (!ruling.gives_score() || metadata.policies.rejection_may_have_score) return;
    throw Error("the validator gave a score to an output that it rejected");
  }
  if (ruling.gives_score() && scoring.kind == ScoreSource::Forbidden) {
    throw Error("the validator gave a score in a pass-fail group");
  }
  if (!ruling.score_fault.empty()) throw Error(ruling.score_fault);
  if (ruling.points && ruling.share) {
    throw Error("the validator wrote both score.txt and score_multiplier.txt");
  }
  if (!ruling.points && scoring.kind == ScoreSource::Validator) {
    throw Error("the validator wrote no score.txt");
  }
  if (ruling.points && scoring.kind == ScoreSource::UpTo) {
    score_within(*ruling.points, 0, scoring.points);
  }
}

// Testlib and CMS give a score in the place of a verdict, so the verdict must follow from it.
bool earns_too_little(const Ruling& ruling, const TestScoring& scoring) {
  const double share = ruling.share.value_or(1);
  return allows_partial_score(scoring) ? ruling.points.value_or(share) == 0 : share < 1;
}

}  // namespace

bool allows_partial_score(const TestScoring& scoring) {
  if (scoring.kind == ScoreSource::Fixed || scoring.kind == ScoreSource::Forbidden) return false;
  return scoring.kind == ScoreSource::Validator || scoring.kind == ScoreSource::Optional ||
         scoring.points > 0;
}

TestResult award(Ruling ruling, const Metadata& metadata, const TestScoring& scoring) {
  if (ruling.protocol == Protocol::Icpc) {
    check_score_files(ruling, metadata, scoring);
  } else if (earns_too_little(ruling, scoring)) {
    ruling.result.verdict = Verdict::WrongAnswer;
  }
  if (ruling.accepts()) ruling.result.score = score_of(ruling, scoring);
  return std::move(ruling.result);
}

}  // namespace joink::judge
