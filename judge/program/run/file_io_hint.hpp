// Code Jam ran solutions on the contestant's own machine, so many of them open files by name. This
// looks in a submission's text for the signs of that.
#pragma once

#include <string>

#include "judge/program/host/settings.hpp"
#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

// Returns advice with all of the options that the sources seem to need, or with the reason why no
// options will do. It is empty if `io` has them already.
std::string io_hint(const FileSet& sources, const FileIo& io);

}  // namespace joink::judge
