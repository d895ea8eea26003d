#include "constraints/tree/rule.hpp"

#include <algorithm>

#include "common/text/escape.hpp"

namespace joink::constraints {

std::string Rule::complaint(const Constraints& format, const Values& values,
                            const Memory& /*memory*/) const {
  return forbids(describe_latest(format, field, values));
}

std::string name_of_latest(const Constraints& format, FieldId field, const Values& values) {
  const std::optional<NodeId> array = format.array_of(field);
  return format.fields[field].name +
         (array ? "[" + std::to_string(values.indices[*array]) + "]" : "");
}

std::string describe_latest(const Constraints& format, FieldId field, const Values& values) {
  const Item& item = values.latest[field];
  return name_of_latest(format, field, values) + " is " +
         (format.fields[field].kind == Field::Kind::Word ? quote(item.word) : item.number.text());
}

RuleTracker::RuleTracker(const Constraints& format, const Rules& rules)
    : hooks_(format.nodes.size()) {
  tracked_.reserve(rules.size());
  for (const Rule* rule : rules) {
    Tracked& one = tracked_.emplace_back(Tracked{rule});
    hooks_[rule->node].checking.push_back(&one);
    if (rule->is_local || rule->is_steady) continue;
    hooks_[rule->scope].scoped.push_back(&one);
    hooks_[rule->node].noting.push_back(&one);
    if (rule->watched) hooks_[*rule->watched].noting.push_back(&one);
  }
}

Range RuleTracker::steady_range(NodeId node, const Values& values) const {
  Range range = hooks_[node].noting.empty() && hooks_[node].scoped.empty()
                    ? Range{-infinite, infinite}
                    : Range();
  for (const Tracked* one : hooks_[node].checking) {
    if (!one->rule->is_steady) return {};
    one->rule->narrow(range, values, {});
  }
  return range;
}

bool RuleTracker::admits_without_notes(NodeId node, const Values& values) const {
  const std::vector<Tracked*>& asked = hooks_[node].checking;
  return std::all_of(asked.begin(), asked.end(), [&](const Tracked* one) {
    return one->rule->watched || one->rule->admits(values, {});
  });
}

}  // namespace joink::constraints
