// All that is believed about a problem's valid inputs under one layout: the range of each field,
// and the rules. It learns from every answer of the validator.
#pragma once

#include <array>
#include <limits>
#include <string>
#include <vector>

#include "problem/model/rules.hpp"

namespace joink::problem {

struct Range {
  Number low = std::numeric_limits<Number>::infinity();
  Number high = -std::numeric_limits<Number>::infinity();

  bool is_empty() const { return low > high; }
};

// What the valid inputs so far have had in one field.
struct FieldFacts {
  Range seen;
  // The validator has refused the next value past this end of the range, and no rule explains that.
  bool low_is_limit = false;
  bool high_is_limit = false;

  // These are the most and the fewest digits that a value had after the point.
  int decimals = 0;
  int fewest_decimals = std::numeric_limits<int>::max();
  bool is_count = false;
  std::string alphabet;
  std::vector<std::string> words;  // These are the first few different ones.

  bool is_constant() const { return seen.low == seen.high; }
  std::string token_for(Number value) const;
};

class InputModel {
 public:
  // The examples are valid inputs. Those that do not fit the layout are passed over. The
  // keywords are the strings of the problem's programs.
  InputModel(Layout layout, const std::vector<std::string>& examples,
             const std::vector<std::string>& keywords = {});

  const Layout& layout() const { return layout_; }
  const std::vector<Rule>& rules() const { return rules_; }
  const std::vector<Rule>& refuted_rules() const { return refuted_rules_; }
  const FieldFacts& facts(FieldId field) const { return facts_[field]; }
  FieldFacts& facts(FieldId field) { return facts_[field]; }

  // Returns whether the input taught anything.
  bool learn_valid(const Document& document);

  // Returns whether some rule explains the refusal.
  bool learn_refused(const Document& document);

  // Takes note that an input was made to test this rule, whatever came of that.
  void note_test_of(std::size_t rule) { rules_[rule].confidence += 0.25; }

  bool obeys_rules(const Document& document) const;

  // The rule that bounds the field from above by a single field, if one does: a vertex by n, say.
  const Rule* bound_of(FieldId field, FieldId by) const;

 private:
  void learn_keywords(const Document& document);

  std::set<std::string> keywords_;
  Layout layout_;
  std::vector<FieldFacts> facts_;
  std::vector<Rule> rules_;
  std::vector<Rule> refuted_rules_;
};

}  // namespace joink::problem
