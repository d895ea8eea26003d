// Writes one of pandoc's tables as a plain tabular with rules.
#pragma once

#include "packager/statement/document.hpp"

namespace joink::packager {

// Replaces the table with a paragraph that holds the tabular.
void write_tabular(Node& table);

}  // namespace joink::packager
