// A program that is named by one file brings what that includes or imports. All of it is copied, so
// the compiler sees no folder of the host's, and the cache's key covers every edit.
#pragma once

#include "judge/program/source/sources.hpp"

namespace joink::judge {

// Returns the file at `sources.path`, under its own name, with all that it brings. An #include of a
// file that had to be moved or renamed is changed to match.
FileSet with_brought_files(const Sources& sources);

}  // namespace joink::judge
