// Pandoc writes LaTeX for its own preamble, with long tables, link targets and macros that no
// contest style has. This rewrites the nodes that would need those.
#pragma once

#include "packager/statement/document.hpp"

namespace joink::packager {

void keep_to_plain_latex(Node& document);

// These are the identifier, the classes and the pairs of a node that has none.
Node no_attributes();

}  // namespace joink::packager
