// Questions to the validator that a search has no time for, but that a statement of the input
// needs. Each takes up what the beliefs leave open about one field, and adds to them what it finds.
#pragma once

#include "search/engine/gate.hpp"
#include "search/engine/state.hpp"

namespace joink::search {

struct Interview {
  State& state;
  Beliefs& beliefs;
  Oracle& validator;
  const Gate& gate;  // It keeps the time.

  // The beliefs learn from an input that is accepted.
  bool accepts(const std::string& input) const;
};

void ask_for_limits(const Interview& interview, FieldId field);
void ask_for_limit_of_sum(const Interview& interview, FieldId field);
void ask_for_words_and_letters(const Interview& interview, FieldId field);
void ask_for_other_lengths(const Interview& interview, FieldId field);
void ask_for_decimals(const Interview& interview, FieldId field);

}  // namespace joink::search
