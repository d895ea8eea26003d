// Learns a problem's constraints from its validator, for people to read.
#pragma once

#include <string>

#include "search/engine/engine.hpp"

namespace joink::search {

// Tries small inputs until they teach no more, and leaves some of the gate's time for `interview`.
void learn_until_settled(Engine& engine, Gate& gate);

// Asks what that has left open, and returns the constraints in the notation. A comment marks each
// guess, and says so if the validator wants more than they state. The state must have a learner.
std::string interview(State& state, Oracle& validator, Gate& gate);

}  // namespace joink::search
