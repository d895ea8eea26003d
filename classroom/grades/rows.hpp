// Makes the gradebook's rows from the roster, the hand-ins and what their programs earned.
#pragma once

#include <vector>

#include "classroom/grades/attempts.hpp"
#include "classroom/grades/gradebook.hpp"
#include "classroom/students/roster.hpp"

namespace joink::judge {

// The roster's students come first, in its order, and then the senders who are not on it. An empty
// roster is none. `judged` has one list for each hand-in.
void add_rows(Gradebook& book, const std::vector<Student>& roster,
              const std::vector<HandIn>& hand_ins, const std::vector<JudgedAttempts>& judged,
              Keep keep);

}  // namespace joink::judge
