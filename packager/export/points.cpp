#include "packager/export/points.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

#include "judge/grading/scoring/test_scoring.hpp"

namespace joink::packager {
namespace {

using judge::Aggregation;

void add_required(const judge::Package& package, const judge::Group& group,
                  std::set<std::string>& names, std::set<std::size_t>& tests) {
  for (const std::string& name : group.scoring.require_pass) {
    if (!names.insert(name).second) continue;
    for (std::size_t i = 0; i < package.tests.size(); ++i) {
      const std::string& test = package.tests[i].name;
      if (test == name || test.starts_with(name + "/")) tests.insert(i);
    }
    for (const judge::Group* other : package.root.flattened()) {
      if (other->name == name) add_required(package, *other, names, tests);
    }
  }
}

}  // namespace

double points_of(const judge::Package& package, const judge::Group& group, std::size_t test) {
  return package.tests[test].points.value_or(group.scoring.accept_score);
}

double best_score(const judge::Package& package, const judge::Group& group) {
  const judge::Scoring& scoring = group.scoring;
  if (scoring.aggregation == Aggregation::PassFail) return scoring.max_score.value_or(0);
  if (scoring.custom_grader) return scoring.range_top;
  std::vector<double> scores;
  for_each_member(group, [&](std::size_t test, const judge::Group* member) {
    if (is_ignored(group, member)) return;
    scores.push_back(member != nullptr ? best_score(package, *member)
                     : scoring.source == judge::ScoreSource::Validator
                         ? scoring.range_top
                         : points_of(package, group, test));
  });
  if (scores.empty()) return 0;
  if (scoring.aggregation == Aggregation::Min) return std::ranges::min(scores);
  if (scoring.aggregation == Aggregation::Max) return std::ranges::max(scores);
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  return scoring.aggregation == Aggregation::Sum ? sum : sum / static_cast<double>(scores.size());
}

bool is_all_or_nothing(const judge::Group& group) {
  const Aggregation aggregation = group.scoring.aggregation;
  if (aggregation == Aggregation::PassFail || group.end - group.first == 1) return true;
  return aggregation == Aggregation::Min && std::ranges::all_of(group.groups, is_all_or_nothing);
}

std::vector<std::size_t> required_tests(const judge::Package& package, const judge::Group& group) {
  std::set<std::string> names;
  std::set<std::size_t> tests;
  add_required(package, group, names, tests);
  return {tests.begin(), tests.end()};
}

}  // namespace joink::packager
