// Learning needs only the validator, which is often far quicker than a submission or a reference.
#pragma once

#include "search/engine/engine.hpp"
#include "search/programs/referee.hpp"

namespace joink::search {

// Returns a gate that validates inputs, and runs nothing on them. The referee must outlive it.
Gate validating_gate(const Referee& referee, int jobs);

// Has the engine learn the format, the rules and the limits of the input, for at most this long.
void study_input(Engine& engine, const Referee& referee, int jobs, Seconds time);

}  // namespace joink::search
