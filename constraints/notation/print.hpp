// Writes constraints in their notation, so that reading the text gives them back.
#pragma once

#include <map>
#include <string>

#include "constraints/tree/rule.hpp"

namespace joink::constraints {

// Each guess is named in a comment, beside the line that has its node.
std::string print_constraints(const Constraints& format,
                              const std::multimap<NodeId, std::string>& guesses = {});
std::string print_on_one_line(const Constraints& format);

}  // namespace joink::constraints
