// The kinds of constraint that contest inputs have, such as "l is at most r" or "the edges connect
// all vertices". Every rule that all valid inputs so far obey is taken for a constraint of the
// problem, until the validator accepts an input that breaks it. The rarer kinds lie dormant until
// the validator has refused a few inputs that broke nothing else.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "problem/layout/document.hpp"

namespace joink::problem {

struct Rule {
  enum class Kind {
    // These compare a value with the latest value of `other`, plus `constant`. If `other` is the
    // field itself, that is the element before. Without `other`, it is the element's index.
    AtMost,
    AtLeast,
    Differs,
    AtLeastMinus,      // The value is no lower than the negative of `other`.
    AtMostDifference,  // The value is at most `other` less `third`, plus `constant`.
    HasParity,         // The value leaves the remainder `constant` when it is halved.
    IsNonzero,
    IsPrime,
    AddsUpTo,      // The values of a sequence have the sum `other`.
    FollowsRow,    // The value is above the one that `other` had in the row before.
    StartsWith,    // The first value of each sequence is `constant`.
    Distinct,      // No value comes twice in a sequence.
    DistinctRows,  // No two rows are the same. The field is the last of a row's `constant` fields.
    // In these, the field and `other` are the ends of edges.
    DistinctPairs,  // No two rows have the same two values in the same order.
    DistinctEdges,  // No two have them in either order.
    Acyclic,
    Connected,  // The field `third` says how many vertices there are to connect.
    // The points (`other`, field) are the corners of a convex polygon. They run counterclockwise if
    // `constant` is 1, and clockwise if it is -1.
    Convex,
    // These are about a square matrix.
    Symmetric,
    ConstantDiagonal,
    // These are about words.
    Among,          // The word has stood earlier, as a value of `other`.
    AmongWords,     // The word is one of `words`.
    FitsPattern,    // It has digits, letters and signs where one of `words` has them.
    KnownLetters,   // It has only letters that `words` have.
    KnownStart,     // It starts with the kind of letter that one of `words` starts with.
    IsNumeral,      // It is a whole number of any length.
    Balanced,       // Its brackets match.
    HasLetterOnce,  // The letter `constant` stands exactly once in the words of a sequence.
  };

  Kind kind;
  FieldId field;
  std::optional<FieldId> other;
  Number constant = 0;
  FieldId third = 0;
  std::set<std::string> words;

  double confidence = 0;  // This grows when the validator refuses an input that breaks the rule.

  bool is_dormant() const { return confidence < 0; }
  bool is_bound() const { return kind == Kind::AtMost || kind == Kind::AtLeast; }
};

// Every rule that the layout's fields could have. The examples, which fit the layout, supply the
// constants and the words.
std::vector<Rule> possible_rules(const Layout& layout, const std::vector<Document>& examples);

bool obeys(const Document& document, const Rule& rule);

// Whether the rule allows the number, as far as that can be told without the rest of the input.
bool allows(const Rule& rule, Number number);

// Whether the word starts as a KnownStart rule asks.
bool starts_as_known(const Rule& rule, const std::string& word);

// One letter stands for each kind: 'a' for lower case, 'A' for upper case, and '1' for a digit. Any
// other letter is a kind of its own.
char kind_of_letter(char letter);

}  // namespace joink::problem
