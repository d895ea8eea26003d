// The two ways to come by beliefs: from examples, and from the user.
#pragma once

#include <string>
#include <vector>

#include "constraints/draw/beliefs.hpp"

namespace joink::constraints {

// Believes every rule that the format's fields could have and that the examples obey. Examples that
// do not fit the format are passed over. The keywords are the strings of the problem's programs.
Beliefs learn_beliefs(Constraints format, const std::vector<std::string>& examples,
                      const std::vector<std::string>& keywords = {});

// Believes what the constraints say, and nothing else.
Beliefs given_beliefs(Constraints constraints);

}  // namespace joink::constraints
