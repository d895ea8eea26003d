#include "judge/package/icpc/max_scores.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "judge/package/icpc/rules.hpp"

namespace joink::judge {
namespace {

ScoreSource score_source(const Scoring& scoring, ScoringStyle style) {
  if (scoring.aggregation == Aggregation::PassFail) return ScoreSource::Forbidden;
  if (!scoring.max_score) return ScoreSource::Validator;
  return style == ScoringStyle::EarlyDraft ? ScoreSource::Share : ScoreSource::UpTo;
}

// Returns the maximum score of each member that states none of its own.
double share_of_the_rest(const Group& group, ScoringStyle style, Package& package) {
  const Scoring& scoring = group.scoring;
  if (scoring.aggregation != Aggregation::Sum && scoring.aggregation != Aggregation::PassFail) {
    return *scoring.max_score;
  }
  double stated = scoring.static_validation ? scoring.static_validation->points : 0;
  std::size_t sharers = group.end - group.first;
  for (const Group& inner : group.groups) {
    stated += inner.scoring.max_score.value_or(0);
    sharers -= inner.end - inner.first;
    if (!inner.scoring.max_score && style == ScoringStyle::EarlyDraft) ++sharers;
  }
  const double rest = *scoring.max_score - stated;
  if (scoring.aggregation == Aggregation::Sum && (rest < -1e-6 || (rest <= 0 && sharers > 0))) {
    warn(package.folder.place("data/" + group.name),
         fmt::format("it is worth {:g} points, and its parts state {:g}{}", *scoring.max_score,
                     stated, sharers > 0 ? ", which leaves none for the others" : ""),
         package.warnings);
  }
  return std::max(rest, 0.0) / static_cast<double>(std::max<std::size_t>(sharers, 1));
}

void share_out(Group& group, ScoringStyle style, Package& package) {
  Scoring& scoring = group.scoring;
  if (scoring.aggregation == Aggregation::PassFail && !scoring.max_score) {
    throw InputError(package.folder.place("data/" + group.name),
                     "a pass-fail group of a scored problem needs a max_score");
  }
  scoring.source = score_source(scoring, style);
  scoring.accept_score = scoring.max_score ? share_of_the_rest(group, style, package) : 0;
  for (Group& inner : group.groups) {
    if (style == ScoringStyle::EarlyDraft && scoring.max_score && !inner.scoring.max_score) {
      inner.scoring.max_score = scoring.accept_score;
    }
    share_out(inner, style, package);
  }
  if (scoring.source == ScoreSource::Forbidden) scoring.accept_score = 0;
}

}  // namespace

void share_out_scores(Package& package, ScoringStyle style) {
  for (Group& group : package.root.groups) {
    if (group.name != "secret") continue;
    share_out(group, style, package);
    package.root.scoring.max_score = group.scoring.max_score;
  }
}

}  // namespace joink::judge
