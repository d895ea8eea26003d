// Collects the pictures of a statement, in formats that its reader can show.
#pragma once

#include "packager/statement/document.hpp"

namespace joink::packager {

enum class Medium { Latex, Browser };

// Points each image of the document at one of the files that this returns, which have plain names
// and no folders. LaTeX gets an SVG as a PNG, and both get a PDF as a PNG.
judge::FileSet take_pictures(const judge::Host& host, const Statement& statement, Node& document,
                             Medium medium);

}  // namespace joink::packager
