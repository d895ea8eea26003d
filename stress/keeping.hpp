// Saves a counterexample, adopts it as a test, and gives the command that shows it again.
#pragma once

#include <string>

#include "search/problem/find.hpp"
#include "stress/session.hpp"

namespace joink::stress {

// Refuses, before long work, options that could not be obeyed at its end.
void check_keeping_options(const Session& session);

// Does what --out and --adopt ask, and adds to `report` what became of the counterexample.
void keep(const Session& session, const search::Finding& finding, const std::string& submission,
          std::string& report);

}  // namespace joink::stress
