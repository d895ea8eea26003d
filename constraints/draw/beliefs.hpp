// All that is believed about a problem's valid inputs in one format: the range of each field, and
// the rules. Each rule that all valid inputs so far obey is taken for a constraint of the problem,
// until the validator accepts an input that breaks it.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "constraints/tree/rule.hpp"

namespace joink::constraints {

// What the valid inputs so far have had in one field.
struct FieldFacts {
  Range seen;
  Number first = 0;  // This is the first value that was seen.
  // The validator has refused the next value past this end of the range, and no rule explains that.
  bool low_is_limit = false;
  bool high_is_limit = false;
  // These are the most and the fewest digits that a value had after the point.
  int decimals = 0;
  int fewest_decimals = std::numeric_limits<int>::max();
  bool is_count = false;
  bool is_single = false;
  std::string alphabet;
  std::vector<std::string> words;  // These are the first few different ones.

  bool is_constant() const { return seen.low == seen.high; }
  std::string token_for(Number value) const;
};

// Small examples obey many rules by chance, so a rule starts with little confidence. Each refused
// input that breaks it adds up to 1.
namespace confidence {
inline constexpr double dormant = -1.5;  // Below 0, a rule is watched but not obeyed.
inline constexpr double none = 0;
inline constexpr double slight = 0.25;
inline constexpr double fair = 0.5;
inline constexpr double likely = 1;
inline constexpr double strong = 1.5;
inline constexpr double settled = 2.5;  // It is seldom put to the test again.
inline constexpr double certain = std::numeric_limits<double>::infinity();
}  // namespace confidence

struct Belief {
  std::shared_ptr<const Rule> rule;
  double confidence = confidence::none;
  // It ties values to their places. The example 1 2 3 obeys many such rules, and each of them
  // nearly implies the others.
  bool is_positional = false;

  bool is_dormant() const { return confidence < confidence::none; }
};

class Beliefs {
 public:
  // The rules of the constraints are never doubted.
  explicit Beliefs(Constraints constraints);

  const Constraints& format() const { return format_; }
  // The user has written the constraints, so nothing about them is a guess.
  bool are_given() const { return !format_.rules.empty(); }
  const std::vector<Belief>& held() const { return held_; }
  const std::vector<Belief>& refuted() const { return refuted_; }
  const FieldFacts& facts(FieldId field) const { return facts_[field]; }
  FieldFacts& facts(FieldId field) { return facts_[field]; }

  Rules rules_in_force() const;  // The dormant ones are left out.
  Wishes wishes_for(FieldId field) const;
  // Whether some rule bounds the field on this side by the other one: a vertex by n, say.
  bool is_bounded_by(FieldId field, FieldId other, Side side = Side::Upper) const;

  void add(Belief belief) { held_.push_back(std::move(belief)); }
  void refute_guesses();
  enum class Lesson { Nothing, Something, DoesNotFit };
  Lesson learn_valid(std::string_view input);
  // The rules that the input breaks share the blame.
  void learn_refused(std::string_view input);
  // Takes note that an input was made to test the rule, whatever came of that.
  void note_test_of(const Rule& rule);

  // The places in `held` of the rules that the input breaks, if it fits the format.
  std::optional<std::vector<std::size_t>> broken_by(std::string_view input) const;
  // Whether the input is like the valid ones, which is the best guess where nothing can be asked.
  bool is_plausible(std::string_view input) const;

 private:
  Constraints format_;
  std::vector<FieldFacts> facts_;
  std::vector<Belief> held_;
  std::vector<Belief> refuted_;
};

// The input with a line feed at its end, which a reader needs. `store` holds any copy.
std::string_view with_last_line_ended(std::string_view input, std::string& store);

}  // namespace joink::constraints
