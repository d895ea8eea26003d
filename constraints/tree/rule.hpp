// One constraint on an input's values, such as "l is at most r" or "the edges connect all
// vertices". A rule follows the input from left to right, so the same code checks an input that
// streams by and one that is being written. Each family of rules is one file in ../rules.
#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "constraints/tree/constraints.hpp"

namespace joink::constraints {

// What a rule has noted since its scope began. Each uses the parts that it needs.
struct Memory {
  Exact total;
  std::vector<Number> numbers;
  std::vector<Item> row;
  std::unordered_map<std::string, std::size_t> keys;
};

enum class Side { Lower, Upper };

// A bound of a plain form: another field, or else the index, with a constant added.
struct Tie {
  Side side;
  std::optional<FieldId> other;
  Number offset = 0;
  bool is_negated = false;  // The bound is the negative of the other field.
};

// What a field's rules ask of its values in one sequence, taken together.
struct Wishes {
  bool distinct = false;
  bool distinct_rows = false;  // They differ when taken with the fields before them in their row.
  int direction = 0;           // They rise if this is 1, and fall if it is -1.
  std::optional<Number> first;
  bool in_turn = false;  // Each can only be drawn when its row and its index are known.
};

class Beliefs;
class Draft;
class Printout;

class Rule {
 public:
  // By default, a rule is checked after each value of its field, and its scope is one sequence.
  Rule(const Constraints& format, FieldId of)
      : field(of), node(format.fields[of].node), scope(format.sequence_of(of).value_or(node)) {}
  virtual ~Rule() = default;

  // Checking. A rule holds if it admits each occurrence of `node`, and the end of each `scope`.
  virtual bool admits(const Values& /*values*/, const Memory& /*memory*/) const { return true; }
  virtual void note(const Values& /*values*/, Memory& /*memory*/) const {}
  virtual void note_watched(const Values& /*values*/, Memory& /*memory*/) const {}
  virtual bool admits_end(const Values& /*values*/, const Memory& /*memory*/) const { return true; }

  // Says what the input has that the rule does not admit.
  virtual std::string complaint(const Constraints& format, const Values& values,
                                const Memory& memory) const;
  // Says the rule in the notation, as far as that can be done.
  virtual void print(Printout& /*printout*/) const {}

  // Drawing. A rule that overrides none of these is obeyed by trying again.
  virtual void wish(Wishes& /*wishes*/) const {}
  virtual void narrow(Range& /*range*/, const Values& /*values*/, const Memory& /*memory*/) const {}
  // Draws the values of a whole sequence ahead. Returns false if that is impossible.
  virtual bool draw_ahead(Draft& /*draft*/, std::size_t /*count*/) const { return true; }
  virtual Number most_elements(const Draft& /*draft*/) const {
    return std::numeric_limits<Number>::infinity();
  }
  virtual Number fewest_elements(const Draft& /*draft*/, FieldId /*count*/) const { return 0; }
  // Whether the elements that are still to come can obey the rule too.
  virtual bool leaves_room(const Values& /*values*/, const Memory& /*memory*/) const {
    return true;
  }
  // Returns an earlier value that the field is to repeat.
  virtual const Item* pick_item(Draft& /*draft*/, const Memory& /*memory*/) const {
    return nullptr;
  }
  virtual void choose_letters(std::string& /*alphabet*/) const {}
  virtual std::optional<std::string> draw_word(Draft& /*draft*/, std::size_t /*length*/) const {
    return std::nullopt;
  }
  virtual void fix_word(Draft& /*draft*/, std::string& /*word*/, const Memory& /*memory*/) const {}
  virtual void finish(Draft& /*draft*/, const Memory& /*memory*/) const {}

  // Learning.
  virtual std::optional<Tie> tie() const { return std::nullopt; }
  // Whether inputs that obey it are worth trying even where the problem does not ask for it.
  virtual bool is_special_case(const Beliefs& /*beliefs*/) const { return false; }
  // Returns the rule that is to be printed instead, if this one has learnt more since it was made.
  virtual std::shared_ptr<const Rule> as_learnt(const Beliefs& /*beliefs*/) const {
    return nullptr;
  }

  FieldId field;  // The rule steers the drawing of this field, which is the last that it concerns.
  NodeId node;
  NodeId scope;
  std::optional<NodeId> watched;        // It takes notes after this node too.
  bool is_steady = false;               // It narrows every value of a sequence alike.
  bool is_local = false;                // It looks at the one value, and at nothing else.
  std::vector<FieldId> spanned_arrays;  // It compares whole rows, and those hold these arrays.
  bool is_implied = false;              // It follows from another rule, and only helps to draw.
  std::string source;  // A message quotes this, which is where the user wrote the rule.

 protected:
  // Passes on the latest value of each field, or all its elements if the rule spans its array.
  template <class Visit>
  void for_each_item(const std::vector<FieldId>& fields, const Values& values, Visit visit) const {
    for (const FieldId id : fields) {
      const std::vector<Item>& array = values.arrays[id].items;
      if (std::count(spanned_arrays.begin(), spanned_arrays.end(), id) > 0) {
        std::for_each(array.begin(), array.end(), visit);
      } else {
        visit(values.latest[id]);
      }
    }
  }

  std::string forbids(const std::string& finding) const {
    return finding + ", which " + source + " does not allow";
  }
};

// These two are for messages: "a[4]" and "a[4] is 7".
std::string name_of_latest(const Constraints& format, FieldId field, const Values& values);
std::string describe_latest(const Constraints& format, FieldId field, const Values& values);

using Rules = std::vector<const Rule*>;

// Some rules, each with its memory, on their way through one input.
class RuleTracker {
 public:
  struct Tracked {
    const Rule* rule;
    Memory memory;
    bool is_broken = false;  // It is not asked again.
  };

  RuleTracker(const Constraints& format, const Rules& rules);
  RuleTracker(const RuleTracker&) = delete;
  RuleTracker& operator=(const RuleTracker&) = delete;

  // The node is about to be read or written.
  void begin(NodeId node) {
    for (Tracked* one : hooks_[node].scoped) one->memory = {};
  }
  void note(NodeId node, const Values& values) {
    for (Tracked* one : hooks_[node].noting) {
      if (one->is_broken) continue;
      if (one->rule->watched == node) {
        one->rule->note_watched(values, one->memory);
      } else {
        one->rule->note(values, one->memory);
      }
    }
  }
  // These return the first rule that does not admit the node, or the end of its scope.
  Tracked* objector(NodeId node, const Values& values) const {
    for (Tracked* one : hooks_[node].checking) {
      if (!one->is_broken && !one->rule->admits(values, one->memory)) return one;
    }
    return nullptr;
  }
  Tracked* objector_to_end(NodeId scope, const Values& values) const {
    for (Tracked* one : hooks_[scope].scoped) {
      if (!one->is_broken && !one->rule->admits_end(values, one->memory)) return one;
    }
    return nullptr;
  }
  bool admits_without_notes(NodeId node, const Values& values) const;
  // The values that the node may have throughout its repeat. It is empty unless that is all that
  // the rules ask of it.
  Range steady_range(NodeId node, const Values& values) const;

  // What is taken back must not count towards a sum.
  std::vector<Exact> totals() const {
    std::vector<Exact> all(tracked_.size());
    std::transform(tracked_.begin(), tracked_.end(), all.begin(),
                   [](const Tracked& one) { return one.memory.total; });
    return all;
  }
  void restore_totals(const std::vector<Exact>& totals) {
    for (std::size_t i = 0; i < totals.size(); ++i) tracked_[i].memory.total = totals[i];
  }

  std::vector<Tracked>& all() { return tracked_; }  // They are in the order of the rules.
  const std::vector<Tracked*>& scoped_by(NodeId node) const { return hooks_[node].scoped; }

 private:
  struct Hooks {
    std::vector<Tracked*> scoped;
    std::vector<Tracked*> checking;
    std::vector<Tracked*> noting;
  };

  std::vector<Tracked> tracked_;
  std::vector<Hooks> hooks_;
};

}  // namespace joink::constraints
