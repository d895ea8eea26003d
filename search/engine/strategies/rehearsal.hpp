// A large input is slow to write and to validate, so small ones first find out whether it has a
// chance with the validator.
#pragma once

#include <optional>
#include <string>

#include "search/engine/strategies/strategy.hpp"

namespace joink::search {

// Composes the input in the styles, and under the special rules, with which a small one has just
// been valid, if it finds such.
MakeInput rehearsing(const State& state, const Hypothesis& hypothesis, Composition order);

// Returns the beginning of the input, if that shows the pinned count to be too large. The validator
// then refuses it as it does an absurd count, and not as it does one that is known to be allowed.
std::optional<std::string> refused_beginning(const Beliefs& beliefs, const Composition& order,
                                             const Dictionary& dictionary, Oracle& oracle,
                                             Random& random);

}  // namespace joink::search
