// The LaTeX of statements has no preamble, and relies on the macros of a contest's style. This
// supplies them to readers that lack them.
#pragma once

#include <string>
#include <string_view>

#include "packager/statement/converter.hpp"

namespace joink::packager {

// Returns what pandoc needs to read the statement.
Conversion latex_for_pandoc(const Statement& statement);

// Says whether a piece of LaTeX only arranges the page, so that nothing is lost without it.
bool is_layout(std::string_view latex);

}  // namespace joink::packager
