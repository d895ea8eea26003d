// Writes a booklet as LaTeX for booklet.cls.
#pragma once

#include "packager/preview/booklet.hpp"

namespace joink::packager {

// Returns booklet.tex, its class, and a folder for each sheet, which are called 1, 2 and so on.
judge::FileSet booklet_source(const judge::Host& host, const Booklet& booklet);

}  // namespace joink::packager
