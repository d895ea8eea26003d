#include "search/audit/bounds.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "constraints/rules/learning.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/process/threads.hpp"
#include "search/audit/bound_search.hpp"
#include "search/learn/learner.hpp"

namespace joink::search {
namespace {

// The large inputs of all groups have about so many bytes, which a C++ validator reads in a moment.
constexpr std::size_t bytes_for_bounds = 16'000'000;

// The groups of secret tests whose validators get the same arguments, and so have the same bounds.
struct Subtask {
  const judge::Test* test;  // Any of its tests stands for them all.
  std::set<std::string> groups;
  std::set<std::size_t> tests;  // A submission must pass these to earn its points.
};

void add_required_tests(const judge::Package& package, std::set<std::size_t>& tests) {
  const std::vector<const judge::Group*> groups = package.root.flattened();
  for (std::size_t known = 0; std::exchange(known, tests.size()) < tests.size();) {
    std::set<std::string> required;
    for (const judge::Group* group : groups) {
      if (tests.lower_bound(group->first) == tests.lower_bound(group->end)) continue;
      required.insert(group->scoring.require_pass.begin(), group->scoring.require_pass.end());
    }
    for (const judge::Group* group : groups) {
      for (std::size_t i = group->first; required.contains(group->name) && i < group->end; ++i) {
        tests.insert(i);
      }
    }
  }
}

std::vector<Subtask> subtasks_of(const judge::Package& package) {
  std::vector<Subtask> subtasks;
  for (std::size_t i = 0; i < package.tests.size(); ++i) {
    const judge::Test& test = package.tests[i];
    auto subtask = std::ranges::find_if(subtasks, [&](const Subtask& known) {
      return known.test->arguments->input_validators == test.arguments->input_validators &&
             known.test->arguments->submission == test.arguments->submission;
    });
    if (subtask == subtasks.end()) subtask = subtasks.insert(subtask, {&test});
    subtask->tests.insert(i);
    if (test.name.starts_with("secret/")) subtask->groups.insert(escape(test.group));
  }
  // Where a checker scores a group of one test, the statement describes that very test.
  const std::vector<judge::TestScoring> scoring = judge::scoring_of_tests(package);
  std::erase_if(subtasks, [&](const Subtask& subtask) {
    const bool is_scored_by_checker =
        scoring[*subtask.tests.begin()].kind == judge::ScoreSource::Validator;
    return subtask.groups.empty() || (subtask.tests.size() == 1 && is_scored_by_checker);
  });
  for (Subtask& subtask : subtasks) add_required_tests(package, subtask.tests);
  return subtasks;
}

void widen_by(const FieldRanges& more, FieldRanges& ranges) {
  for (FieldId id = 0; id < more.size(); ++id) {
    ranges[id] = {std::min(ranges[id].low, more[id].low), std::max(ranges[id].high, more[id].high)};
  }
}

std::string readable(Number number) {
  if (number != std::floor(number) || std::abs(number) >= past_64_bits) {
    return fmt::format("{:.10g}", static_cast<double>(number));
  }
  return fmt::format("{}{}", number < 0 ? "-" : "",
                     fmt::group_digits(static_cast<std::uint64_t>(std::abs(number))));
}

std::string field_at(const Constraints& format, FieldId id, Place place) {
  const Field& field = format.fields[id];
  const std::optional<NodeId> line = format.enclosing(field.node, Node::Kind::Line);
  if (!line) return fmt::format("the number of rows from line {} on", place.line + 1);
  const bool is_row = format.enclosing(*line, Node::Kind::Repeat).has_value();
  const std::string where =
      fmt::format("{} {}", is_row ? "lines like line" : "line", place.line + 1);
  const Node& node = format.nodes[field.node];
  if (node.kind == Node::Kind::Repeat) return "the length of the list on " + where;
  const std::string token =
      format.nodes[node.parent].kind == Node::Kind::Repeat
          ? "an element of the list on " + where
          : fmt::format("{} {} of {}", field.kind == Field::Kind::Numeric ? "number" : "word",
                        place.column + 1, where);
  return field.kind == Field::Kind::Numeric ? token : "the length of " + token;
}

// A field that was only inferred has no name, so it is called by its first place in a test.
std::string name_of_field(const TestSurvey& survey, const Constraints& format, FieldId id) {
  if (survey.given) return escape(format.fields[id].name);
  for (const bool must_be_sample : {true, false}) {
    for (const auto& [test, input] : survey.examples) {
      if (must_be_sample && !test->is_sample()) continue;
      const std::optional<Document> document = read_document(format, input);
      if (!document || document->values[id].empty()) continue;
      const Place place = document->values[id].front().place;
      return field_at(format, id, place) +
             (place.line > 0 ? " (as in " + escape(test->name) + ")" : "");
    }
  }
  return "a number that only large tests have";
}

class BoundsAudit {
 public:
  BoundsAudit(const judge::Jury& jury, const TestSurvey& survey)
      : jury_(jury),
        survey_(survey),
        format_(survey.format.value()),
        overall_(format_.fields.size()) {
    for (const FieldRanges& ranges : survey.ranges) widen_by(ranges, overall_);
    std::vector<std::string> inputs;
    for (const auto& [test, input] : survey.examples) {
      if (inputs.empty() || input.size() <= small_bytes) inputs.push_back(input);
    }
    if (!survey.given) learnt_ = learn_beliefs(format_, inputs);
  }

  const std::vector<Subtask>& subtasks() const { return subtasks_; }

  // The last group, which is usually the widest, asks about the bounds that all share.
  judge::Warnings of(const Subtask& subtask) const {
    FieldRanges reached(overall_.size());
    for (const std::size_t test : subtask.tests) widen_by(survey_.ranges[test], reached);
    BoundSearch search(jury_, survey_, *subtask.test, beliefs_for(subtask, reached),
                       bytes_for_bounds / subtasks_.size());
    judge::Warnings warnings;
    for (FieldId id = 0; id < reached.size(); ++id) {
      if (overall_[id].low >= 0) reached[id].low = overall_[id].low;
      for (const FieldEnd end : {FieldEnd{id, false}, FieldEnd{id, true}}) {
        const Range range = is_shared(end) ? overall_[id] : reached[id];
        if (range.is_empty() || (is_shared(end) && &subtask != &subtasks_.back())) continue;
        if (const std::optional<Number> limit = search.limit_beyond(end, range)) {
          warnings.push_back(warning_of(subtask, end, end.of(range), *limit));
        }
      }
    }
    return warnings;
  }

 private:
  // A lower bound that is not negative makes nothing hard, so it is enough that some group reaches
  // it.
  bool is_shared(FieldEnd end) const { return !end.is_upper && overall_[end.field].low >= 0; }

  std::string warning_of(const Subtask& subtask, FieldEnd end, Number reached, Number limit) const {
    const bool is_of_all = is_shared(end) || subtasks_.size() == 1;
    return fmt::format("{}: {} is never {} {}, but the validator accepts {}",
                       is_of_all ? "secret" : fmt::format("{}", fmt::join(subtask.groups, ", ")),
                       name_of_field(survey_, format_, end.field), end.is_upper ? "above" : "below",
                       readable(reached), readable(limit));
  }

  // New inputs keep to the group's ranges, but may be as small as any test.
  Beliefs beliefs_for(const Subtask& subtask, const FieldRanges& reached) const {
    if (survey_.given) return given_beliefs(survey_.given->for_group(*subtask.test->arguments));
    Beliefs beliefs = learnt_.value();
    for (FieldId id = 0; id < reached.size(); ++id) {
      FieldFacts& facts = beliefs.facts(id);
      if (reached[id].is_empty()) continue;
      const bool may_be_small = overall_[id].low >= 0 && (facts.is_count || facts.is_single);
      facts.seen = {may_be_small ? overall_[id].low : reached[id].low, reached[id].high};
    }
    return beliefs;
  }

  const judge::Jury& jury_;
  const TestSurvey& survey_;
  const Constraints& format_;
  std::vector<Subtask> subtasks_ = subtasks_of(jury_.package());
  FieldRanges overall_;
  std::optional<Beliefs> learnt_;
};

}  // namespace

judge::Warnings unreached_bounds(const judge::Jury& jury, const TestSurvey& survey, int jobs) {
  const BoundsAudit audit(jury, survey);
  std::vector<judge::Warnings> found(audit.subtasks().size());
  judge::for_each_index(jobs, found.size(),
                        [&](std::size_t i) { found[i] = audit.of(audit.subtasks()[i]); });
  judge::Warnings warnings;
  for (judge::Warnings& some : found) std::ranges::move(some, std::back_inserter(warnings));
  return warnings;
}

}  // namespace joink::search
