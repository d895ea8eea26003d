// Makes a large input out of a small valid one. That keeps many constraints which no rule
// describes: circles that must not touch still do not, and a grid keeps its one door.
#pragma once

#include <optional>
#include <string>

#include "search/generate/compose.hpp"

namespace joink::search {

// It either lays copies of the input side by side, or stretches a part of it. The same random
// draws choose the same way at any size. Returns nothing if that way cannot make it larger.
std::optional<std::string> enlarged(const std::string& input, Number tokens, const Beliefs& beliefs,
                                    Random& random);

}  // namespace joink::search
