// Gives a checker outputs that are very unlikely to be right, and an interactor a contestant that
// babbles or stops.
#pragma once

#include "judge/jury/jury.hpp"

namespace joink::search {

// Returns one warning for all that the package's output validators accept, and one for the first
// thing on which they fail.
judge::Warnings try_nonsense(const judge::Host& host, const judge::Jury& jury);

}  // namespace joink::search
