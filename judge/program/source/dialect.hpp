// Tells apart the languages that share an extension, by looking at a source's text. The answer does
// not depend on what is installed.
#pragma once

#include <string_view>

namespace joink::judge {

// Says whether the first line names python2, or the text has syntax that only Python 2 accepts and
// none that only Python 3 does.
bool is_python2(std::string_view text);

// Says whether a .pl file is Prolog and not Perl.
bool is_prolog(std::string_view text);

}  // namespace joink::judge
