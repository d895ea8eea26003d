#include "packager/export/legacy_layout.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/text/words.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/verify/duplicates.hpp"
#include "packager/export/points.hpp"

namespace joink::packager {
namespace {

using judge::Aggregation;
using judge::Group;
using judge::Scoring;

Scoring legacy_scoring(const char* grader_flags, bool stop_on_reject, double best) {
  return {.stop_on_reject = stop_on_reject,
          .range_bottom = 0,
          .range_top = best,
          .grader_flags = split_words(grader_flags)};
}

class LegacyLayout {
 public:
  explicit LegacyLayout(const ExportedProblem& exported) : exported_(exported) {}

  LegacyFolder root() const {
    LegacyFolder root = folder_of(package_.root, std::nullopt, {});
    if (!package_.metadata.policies.samples_may_be_in_groups) return root;
    std::erase_if(root.folders, [](const LegacyFolder& folder) { return folder.name == "sample"; });
    LegacyFolder samples{"sample", legacy_scoring("min", true, 0)};
    for (const ExportedTest& test : exported_.tests) {
      if (test.is_sample()) samples.tests.push_back({test, test.name_in(test.folder())});
    }
    if (!samples.tests.empty()) root.folders.push_back(std::move(samples));
    return root;
  }

 private:
  using Indices = std::vector<std::size_t>;

  // In a pass-fail group, each test and each inner group is worth the `whole` of its points.
  // `passed` are the tests that must have passed for judging to come this far.
  LegacyFolder folder_of(const Group& group, std::optional<double> whole, Indices passed) const {
    const Scoring& scoring = group.scoring;
    if (!whole && scoring.aggregation == Aggregation::PassFail) whole = best_score(package_, group);
    LegacyFolder folder{std::filesystem::path(group.name).filename(), scoring_of(group, whole)};
    Indices required = required_tests(package_, group);
    std::erase_if(required, [&](std::size_t test) { return std::ranges::count(passed, test) > 0; });
    for_each_member(group, [&](std::size_t index, const Group* member) {
      if (member == nullptr) {
        folder.tests.push_back(test_of(group, index, whole));
        return;
      }
      if (group.name.empty() || !is_sample_group(*member)) {
        folder.folders.push_back(folder_of(*member, whole, passed));
      }
      const bool is_passed =
          is_sample_group(*member) ? samples_come_first_ : folder.scoring.stop_on_reject;
      for (std::size_t i = member->first; is_passed && i < member->end; ++i) passed.push_back(i);
    });
    keep_in_order(folder.folders);
    return required.empty() ? folder : behind(required, std::move(folder));
  }

  LegacyTest test_of(const Group& group, std::size_t index, std::optional<double> whole) const {
    ExportedTest test = exported_.test_at(index);
    if (test.is_sample() && !test.name.starts_with("sample/")) mark_as_copy(test);
    return {test, test.name_in(group.name), whole.value_or(points_of(package_, group, index))};
  }

  Scoring scoring_of(const Group& group, std::optional<double> whole) const {
    if (is_legacy_ || !package_.metadata.scored) return is_legacy_ ? group.scoring : Scoring();
    const double best = whole.value_or(best_score(package_, group));
    if (group.name.empty()) {
      return legacy_scoring(samples_come_first_ ? "first_error" : "ignore_sample",
                            samples_come_first_, best);
    }
    // With `min`, a group's points are counted once, and not once for each test.
    const Aggregation aggregation = group.scoring.aggregation;
    Scoring scoring =
        whole || aggregation == Aggregation::Min
            ? legacy_scoring("min", true, best)
            : legacy_scoring("first_error accept_if_any_accepted", is_chain(group), best);
    if (!whole && aggregation == Aggregation::Average) scoring.grader_flags.emplace_back("avg");
    if (!whole && aggregation == Aggregation::Max) scoring.grader_flags.emplace_back("max");
    scoring.source = whole ? judge::ScoreSource::Fixed : group.scoring.source;
    return scoring;
  }

  // Polygon keeps its samples in a group like any other, and here they have data/sample.
  bool is_sample_group(const Group& group) const {
    if (group.name == "sample") return true;
    if (!package_.metadata.policies.samples_may_be_in_groups || group.name == "secret") {
      return false;
    }
    for (std::size_t i = group.first; i < group.end; ++i) {
      if (!exported_.test_at(i).is_sample()) return false;
    }
    return best_score(package_, group) == 0;
  }

  bool needs(const Group& group, const Group& other) const {
    const Indices required = required_tests(package_, group);
    const auto is_its = [&](std::size_t test) { return test >= other.first && test < other.end; };
    return static_cast<std::size_t>(std::ranges::count_if(required, is_its)) ==
           other.end - other.first;
  }

  // Says whether the group holds only groups, each of which requires the one before it.
  bool is_chain(const Group& group) const {
    bool holds = group.groups.size() > 1;
    const Group* last = nullptr;
    for_each_member(group, [&](std::size_t, const Group* member) {
      if (member != nullptr && is_sample_group(*member)) return;
      holds = holds && member != nullptr &&
              (last == nullptr || (is_all_or_nothing(*last) && needs(*member, *last)));
      last = member;
    });
    return holds;
  }

  bool every_test_needs_the_samples() const {
    if (is_legacy_) return false;
    std::vector<bool> is_covered(package_.tests.size());
    Indices samples;
    for (const ExportedTest& test : exported_.tests) {
      if (test.is_sample()) samples.push_back(test.index);
      is_covered[test.index] = test.is_sample();
    }
    for (const Group* group : package_.root.flattened()) {
      if (!std::ranges::includes(required_tests(package_, *group), samples)) continue;
      for (std::size_t i = group->first; i < group->end; ++i) is_covered[i] = true;
    }
    return !samples.empty() && std::ranges::count(is_covered, false) == 0;
  }

  LegacyFolder behind(const Indices& required, LegacyFolder own) const {
    LegacyFolder copies{"1-required", legacy_scoring("min", true, 0)};
    for (const std::size_t index : required) {
      ExportedTest test = exported_.test_at(index);
      mark_as_copy(test);
      copies.tests.push_back({test, replace_all(test.name, "/", "-")});
    }
    LegacyFolder both{std::exchange(own.name, "2-own"),
                      legacy_scoring("first_error", true, own.scoring.range_top)};
    both.folders = {std::move(copies), std::move(own)};
    return both;
  }

  static void mark_as_copy(ExportedTest& test) {
    test.description = judge::repeat_mark + test.name + ".";
  }

  // Folders are judged in the order of their names, which Polygon's groups need not have.
  static void keep_in_order(std::vector<LegacyFolder>& folders) {
    if (std::ranges::is_sorted(folders, {}, &LegacyFolder::name)) return;
    const std::size_t digits = std::to_string(folders.size()).size();
    for (std::size_t i = 0; i < folders.size(); ++i) {
      folders[i].name = fmt::format("{:0{}}-{}", i + 1, digits, folders[i].name);
    }
  }

  const ExportedProblem& exported_;
  const judge::Package& package_ = exported_.package;
  bool is_legacy_ = package_.metadata.policies.groups_inherit_scoring;
  bool samples_come_first_ = every_test_needs_the_samples();
};

}  // namespace

LegacyFolder legacy_layout(const ExportedProblem& exported) {
  return LegacyLayout(exported).root();
}

}  // namespace joink::packager
