// The families of rules. Each is one file in this folder, and one line of families.def. What stands
// under JOINK_STANDALONE there serves only the search, and is left out of an exported validator.
#pragma once

#include "constraints/syntax/clause.hpp"
#include "constraints/syntax/printout.hpp"
#ifndef JOINK_STANDALONE
#include "constraints/draw/draft.hpp"
#include "constraints/draw/graphs.hpp"
#include "constraints/draw/survey.hpp"
#include "constraints/draw/tokens.hpp"
#endif

namespace joink::constraints {

struct Survey;

// One adds the rules that a clause of the user's stands for, and the other those that a field might
// have.
#define JOINK_FAMILY(name)                 \
  void parse_##name(ClauseReader& clause); \
  void propose_##name(Survey& survey);
#include "constraints/rules/families.def"
#undef JOINK_FAMILY

// What is learnt of a field's range and letters is no rule, until it is to be printed.
std::shared_ptr<const Rule> constant_bound(const Constraints& format, FieldId field, Side side,
                                           const Exact& limit);
std::shared_ptr<const Rule> rule_of_letters(const Constraints& format, FieldId field,
                                            const std::string& letters);
// The test compares a term, which has the field, with the limit of its sum over the nearest repeat.
std::shared_ptr<const Rule> rule_of_sum(const Constraints& format, FieldId field, Expression test,
                                        Range terms);

}  // namespace joink::constraints
