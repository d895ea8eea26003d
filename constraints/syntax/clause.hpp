// Something that the user has said about fields. Every family of rules is shown each clause, and
// adds the rules that it stands for.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "constraints/syntax/pattern.hpp"
#include "constraints/tree/rule.hpp"

namespace joink::constraints {

struct Clause {
  enum class Kind {
    LowerBound,  // `test` compares a limit with the field.
    UpperBound,  // `test` compares the field with a limit.
    Pattern,
    OfField,  // `word` follows a field, as in "a[n] <= 9 distinct".
    OfRows,   // `word` follows the braces of a repeat.
    Where,
    Sum,  // `test` compares the term with its limit.
  };

  Kind kind;
  std::size_t offset = 0;  // It starts here in the text.
  std::string source;
  FieldId field = 0;  // This is the last that it concerns.
  NodeId node = 0;  // A condition is checked after this node. For a word or a sum, it is the scope.
  Expression test;
  bool is_default = false;  // It is the lower bound that goes without saying.
  bool is_capped = false;   // The limit of the sum is an upper one.
  NodeId term_node = 0;     // Its term is known after this node.
  constraints::Pattern pattern;
  std::string word;
  std::vector<FieldId> named;  // These stand in brackets after the word.
};

// What a family of rules gets to read a clause with.
class ClauseReader : public Clause {
 public:
  ClauseReader(Clause clause, Constraints& constraints, const Scanner& scanner)
      : Clause(std::move(clause)), format(constraints), scanner_(scanner) {}

  // Says whether the clause is this word, and notes that it is a known one.
  bool says(Kind place, const std::string& known) {
    if (kind == place) known_words.push_back(known);
    return kind == place && word == known;
  }

  // Both add a rule that is made from the format and the arguments.
  template <class Family, class... Arguments>
  Family& state(const Arguments&... arguments) {
    const auto rule = std::make_shared<Family>(format, arguments...);
    rule->source = source;
    format.rules.push_back(rule);
    return *rule;
  }
  template <class Family, class... Arguments>
  Rule& imply(const Arguments&... arguments) {
    Rule& rule = state<Family>(arguments...);
    rule.is_implied = true;
    return rule;
  }

  // The repeat of the array that the word follows.
  NodeId array() const;
  // The fields that the word names, or else all those of the row, or the one of the array.
  std::vector<FieldId> columns() const;
  // The first two of those that are single numbers.
  std::pair<FieldId, FieldId> pair() const;
  // Has the rule look at the columns of each element of the repeat, once it is whole.
  void over_elements(Rule& rule, const std::vector<FieldId>& columns);

  [[noreturn]] void fail(const std::string& cause) const { scanner_.fail_at(offset, cause); }

  Constraints& format;
  std::vector<std::string> known_words;

 private:
  const Scanner& scanner_;
};

}  // namespace joink::constraints
