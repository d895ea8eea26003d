// Makes a large input out of a small valid one. That keeps many constraints which no rule
// describes: circles that must not touch still do not, and a grid keeps its one door.
#pragma once

#include <optional>
#include <string>

#include "search/generate/compose.hpp"

namespace joink::search {

// It either lays copies of the blueprint's original side by side, or stretches a part of it. The
// blueprint's seed chooses the way, and its special seed how far the counts may go. Returns nothing
// if that way cannot make the input larger.
std::optional<std::string> enlarged(const Blueprint& blueprint, Number tokens,
                                    const Beliefs& beliefs);

}  // namespace joink::search
