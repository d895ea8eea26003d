// Saves a counterexample, adopts it as a test, and gives the command that shows it again.
#pragma once

#include <string>

#include "search/problem/find.hpp"
#include "stress/session.hpp"

namespace joink::stress {

// Saves the input in the cache, and returns the file.
std::string save_aside(const std::string& input);

// Refuses, before long work, options that could not be obeyed at its end.
void check_keeping_options(const Session& session);

// Does what --out and --adopt ask, and adds to `report` what became of the counterexample.
void keep(const Session& session, const search::Finding& finding, const std::string& submission,
          std::string& report);

// Does the same for a valid input on which the submission works hard.
void keep_hardest(const Session& session, const std::string& input, const std::string& submission,
                  std::string& report);

}  // namespace joink::stress
