// Turns beliefs into constraints that can be printed: with names, with the limits that were seen,
// and without the rules that say nothing more.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "constraints/draw/beliefs.hpp"
#include "search/document/text.hpp"

namespace joink::search {

struct Conclusion {
  Constraints constraints;
  std::multimap<NodeId, std::string> guesses;  // Each says what was not confirmed.
};

// Counts become n, m and so on, arrays a and b, and words s.
Constraints with_names(Constraints format);

// Says whether the validator refuses the input, or nothing if there is no time left to ask.
using Refuses = std::function<std::optional<bool>(const std::string& input)>;

// With a validator to ask, a rule stays only if that refuses an input which breaks it alone.
Conclusion conclude(const Beliefs& beliefs, const Refuses& refuses = nullptr);

}  // namespace joink::search
