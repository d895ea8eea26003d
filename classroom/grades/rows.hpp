// Makes the gradebook's rows from the roster, the hand-ins and what their programs earned.
#pragma once

#include <vector>

#include "classroom/grades/attempts.hpp"
#include "classroom/grades/gradebook.hpp"

namespace joink::judge {

// The roster's students come first, in its order, and then the senders who are not on it.
// `judged` has one list for each hand-in.
void add_rows(Gradebook& book, const std::vector<HandIn>& hand_ins,
              const std::vector<JudgedAttempts>& judged, Keep keep);

std::vector<Sender> senders_of(const std::vector<HandIn>& hand_ins);

}  // namespace joink::judge
