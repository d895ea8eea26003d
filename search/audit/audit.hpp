// Looks for weak spots in a package's jury: bounds that no test reaches, validators that accept
// near misses, and a checker or an interactor that accepts nonsense or crashes on it. Each warning
// rests on a run of the jury's own programs, and none on a guess alone.
#pragma once

#include "judge/jury/jury.hpp"

namespace joink::search {

// The warnings come from the cache for as long as the tests and the programs stay the same.
judge::Warnings audit_jury(const judge::Host& host, const judge::Jury& jury);

}  // namespace joink::search
