// Reads the fields of a line that stand between two commas: a word with its pattern, or a chain of
// numbers and bounds such as "0 <= l < r <= n".
#pragma once

#include "constraints/notation/outline.hpp"

namespace joink::constraints {

// They become the last children of `parent`.
void parse_fields(Outline& outline, NodeId parent);

}  // namespace joink::constraints
