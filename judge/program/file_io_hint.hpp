// Code Jam ran solutions on the contestant's own machine, so many of them open files by name. This
// looks in a submission's text for the signs of that.
#pragma once

#include <string>

#include "judge/program/settings.hpp"
#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

// Advice on the options that the sources seem to need and `io` lacks; empty if there are none.
std::string io_hint(const FileSet& sources, const FileIo& io);

}  // namespace joink::judge
