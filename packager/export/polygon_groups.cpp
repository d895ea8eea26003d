#include "packager/export/polygon_groups.hpp"

#include <algorithm>
#include <cmath>

#include "common/text/words.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "packager/export/points.hpp"

namespace joink::packager {
namespace {

// A Polygon package tells its validator the name of each test's group, so that name must stay.
std::string polygon_group_name(const judge::Package& package, const ExportedTest& test,
                               const std::string& folder) {
  if (!package.metadata.policies.validator_is_told_group) {
    return replace_all(folder.substr(folder.find('/') + 1), "/", "-");
  }
  const std::vector<std::string> words = test.arguments->for_input_validator("");
  const auto option = std::ranges::find(words, "--group");
  return option == words.end() ? "" : *std::next(option);
}

std::vector<PolygonGroup> unscored_groups(const ExportedProblem& exported) {
  const auto differs = [&](const ExportedTest& test) {
    return test.arguments->input_validators != exported.tests.front().arguments->input_validators;
  };
  const bool needs_names = exported.package.metadata.policies.validator_is_told_group ||
                           std::ranges::any_of(exported.tests, differs);
  std::vector<PolygonGroup> groups;
  for (const ExportedTest& test : exported.tests) {
    const std::string name =
        needs_names ? polygon_group_name(exported.package, test, test.folder()) : "";
    if (groups.empty() || groups.back().name != name) groups.push_back({name});
    groups.back().tests.push_back({&test});
  }
  return groups;
}

class GroupFlattener {
 public:
  GroupFlattener(const ExportedProblem& exported, std::string system)
      : exported_(exported), system_(std::move(system)) {}

  std::vector<PolygonGroup> groups() && {
    if (package_.grader) throw InputError(package_.grader->where, system_ + " runs no grader");
    if (package_.metadata.lowest_score_wins) {
      throw InputError(package_.folder.place("problem.yaml"),
                       "in " + system_ + " the highest score wins");
    }
    add(package_.root, 1, {});
    if (!exported_.parts.group_order.empty()) {
      std::ranges::sort(groups_, {},
                        [](const PolygonGroup& group) { return group.tests.front().test; });
    }
    return std::move(groups_);
  }

 private:
  using Names = std::set<std::string>;

  // `weight` is the share of the group's score that reaches the total.
  void add(const judge::Group& group, double weight, Names dependencies) {
    if (group.first == group.end) return;
    for (const std::size_t test : required_tests(package_, group)) {
      dependencies.insert(group_of_[test]);
    }
    const double best = weight == 0 ? 0 : weight * best_score(package_, group);
    if (!std::isfinite(best)) refuse(group, system_ + " needs a bound on each test's score");
    if (group.scoring.reject_score != 0) {
      refuse(group, "in " + system_ + " a failed test earns nothing");
    }
    const bool is_inner = !group.name.empty() && (group.name != "secret" || group.groups.empty());
    if (is_inner && (best == 0 || is_all_or_nothing(group))) {
      // A group's points stand on its last test.
      for (std::size_t i = group.first; i < group.end; ++i) {
        place(i, group.name, i + 1 == group.end ? best : 0, dependencies).is_complete = true;
      }
    } else {
      add_members(group, weight, std::move(dependencies));
    }
  }

  // Where judging stops at a failure, each member depends on the one before it.
  void add_members(const judge::Group& group, double weight, Names dependencies) {
    const judge::Scoring& scoring = group.scoring;
    double members = 0;
    for_each_member(group, [&](std::size_t, const judge::Group* member) {
      members += is_ignored(group, member) ? 0 : 1;
    });
    if (scoring.aggregation == judge::Aggregation::Average) {
      weight /= members;
    } else if (scoring.aggregation != judge::Aggregation::Sum && members > 1) {
      refuse(group, system_ + " can only add up the scores of its groups");
    }
    if (scoring.source == judge::ScoreSource::Validator && members > 1 && group.groups.empty()) {
      refuse(group, system_ + " needs a bound on each test's score");
    }
    const Names inherited = dependencies;
    for_each_member(group, [&](std::size_t test, const judge::Group* member) {
      if (member != nullptr) {
        add(*member, is_ignored(group, member) ? 0 : weight, dependencies);
      } else {
        place(test, scoring.stop_on_reject ? package_.tests[test].name : group.name,
              weight * points_of(package_, group, test), dependencies);
      }
      const bool never_fails =
          member != nullptr && member->scoring.verdict_mode == judge::VerdictMode::AlwaysAccept;
      if (!scoring.stop_on_reject || is_ignored(group, member) || never_fails) return;
      dependencies = inherited;
      for (std::size_t i = test; i < (member != nullptr ? member->end : test + 1); ++i) {
        dependencies.insert(group_of_[i]);
      }
    });
  }

  PolygonGroup& place(std::size_t index, const std::string& folder, double points,
                      const Names& dependencies) {
    const ExportedTest& test = exported_.test_at(index);
    auto [known, is_new] = by_folder_.try_emplace(folder, groups_.size());
    if (is_new) {
      std::string name = polygon_group_name(package_, test, folder);
      while (!name.empty() && std::ranges::count(groups_, name, &PolygonGroup::name) > 0) {
        name += "_";
      }
      groups_.push_back({.name = name, .dependencies = dependencies});
    }
    PolygonGroup& group = groups_[known->second];
    group.tests.push_back({&test, std::round(points * 1e9) / 1e9});
    group_of_[index] = group.name;
    return group;
  }

  [[noreturn]] void refuse(const judge::Group& group, const std::string& cause) const {
    throw InputError(package_.folder.place("data/" + group.name), cause);
  }

  const ExportedProblem& exported_;
  std::string system_;
  const judge::Package& package_ = exported_.package;
  std::vector<PolygonGroup> groups_;
  std::map<std::string, std::size_t> by_folder_;
  std::map<std::size_t, std::string> group_of_;  // The key is the index of a test.
};

}  // namespace

double PolygonGroup::points() const {
  double sum = 0;
  for (const PolygonTest& test : tests) sum += test.points;
  return sum;
}

std::vector<PolygonGroup> polygon_groups(const ExportedProblem& exported,
                                         const std::string& system) {
  return exported.package.metadata.scored ? GroupFlattener(exported, system).groups()
                                          : unscored_groups(exported);
}

}  // namespace joink::packager
