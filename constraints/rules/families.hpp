// The families of rules. Each is one file in this folder, and one line of families.def.
#pragma once

#include <string>
#include <vector>

#include "constraints/draw/survey.hpp"

namespace joink::constraints {

#define JOINK_FAMILY(name) void propose_##name(Survey& survey);
#include "constraints/rules/families.def"
#undef JOINK_FAMILY

// Believes every rule that the format's fields could have and that the examples obey. Examples that
// do not fit the format are passed over. The keywords are the strings of the problem's programs.
Beliefs learn_beliefs(Constraints format, const std::vector<std::string>& examples,
                      const std::vector<std::string>& keywords = {});

}  // namespace joink::constraints
