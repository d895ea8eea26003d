// What the rules have to say, sorted by where it stands in the text of the constraints.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "constraints/syntax/expression_text.hpp"
#include "constraints/tree/rule.hpp"

namespace joink::constraints {

class Printout {
 public:
  // The limits on one side of a field are all strict, or none is.
  struct Limits {
    std::vector<Expression> values;
    bool is_strict = false;
  };

  explicit Printout(const Constraints& constraints) : format(constraints) {}

  std::string text(const Expression& expression) const { return text_of(expression, format); }
  Limits& limits_of(FieldId field, Side side) {
    return limits[field].at(side == Side::Upper ? 1 : 0);
  }

  // The word follows the array or the repeat that is the rule's scope. It names the columns, unless
  // they are the ones that it would take anyway: all of them, or the first two.
  void describe_elements(const Rule& rule, const std::string& word,
                         const std::vector<FieldId>& columns, bool takes_pair = false) {
    std::vector<FieldId> usual;
    for (FieldId id = 0; id < format.fields.size() && (!takes_pair || usual.size() < 2); ++id) {
      if (format.fields[id].kind != Field::Kind::Length &&
          format.is_within(format.fields[id].node, rule.scope)) {
        usual.push_back(id);
      }
    }
    words[rule.scope] +=
        " " + word + (columns == usual ? "" : "(" + names_of(columns, format) + ")");
  }

  const Constraints& format;
  std::map<FieldId, std::array<Limits, 2>> limits;
  std::map<FieldId, std::string> patterns;
  std::map<FieldId, std::string>
      letters;                          // A word without a pattern has these, and its own length.
  std::map<NodeId, std::string> words;  // Each starts with a blank.
  std::multimap<NodeId, std::string>
      statements;  // Each follows the line or the repeat that has the node.
  std::multimap<NodeId, std::string> guesses;
};

}  // namespace joink::constraints
