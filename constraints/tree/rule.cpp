#include "constraints/tree/rule.hpp"

#include <algorithm>

namespace joink::constraints {

RuleTracker::RuleTracker(const Constraints& format, const Rules& rules)
    : hooks_(format.nodes.size()) {
  tracked_.reserve(rules.size());
  for (const Rule* rule : rules) {
    Tracked* const one = &tracked_.emplace_back(Tracked{rule});
    hooks_[rule->node].checking.push_back(one);
    if (rule->is_local || rule->is_steady) continue;
    hooks_[rule->scope].scoped.push_back(one);
    hooks_[rule->noted_after.value_or(rule->node)].noting.push_back(one);
  }
}

bool RuleTracker::admits_without_notes(NodeId node, const Values& values) const {
  const std::vector<Tracked*>& asked = hooks_[node].checking;
  return std::all_of(asked.begin(), asked.end(),
                     [&](const Tracked* one) { return one->rule->admits(values, {}); });
}

}  // namespace joink::constraints
