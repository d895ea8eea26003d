// Cuts a source in any language into the words that can run, for a rough look at what it does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/program/source/lexer.hpp"

namespace joink::judge {

// Returns the tokens without comments and blanks, and without what C's preprocessor leaves out. A
// line's end outside parentheses is the operator "\n". The file's name tells the syntax.
std::vector<Token> code_words(const std::string& file_name, std::string_view text);

}  // namespace joink::judge
