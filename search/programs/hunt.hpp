// The search for a failing input of any problem: first its examples, and then batch after batch
// from the engine. After a fault of the jury's it goes on for a while, since the submission may
// have a fault of its own.
#pragma once

#include "search/engine/engine.hpp"
#include "search/problem/subject.hpp"
#include "search/programs/referee.hpp"

namespace joink::search {

Search hunt(const ProblemPrograms& programs, Referee& referee, Engine& engine, Subject& subject,
            std::size_t most_inputs);

}  // namespace joink::search
