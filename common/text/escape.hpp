// Makes other people's bytes safe to show. Whatever goes in, what comes out is valid UTF-8 that
// cannot move a terminal's cursor, reorder its text, open a tag or start a command.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace joink {

// One line: control characters, invisible characters and broken UTF-8 become \n, \t or \xHH.
std::string escape(std::string_view bytes);

// As escape, but line feeds and tabs stay.
std::string escape_lines(std::string_view bytes);

// The escaped text in single quotes, cut with "..." after `limit` bytes, between two characters.
std::string quote(std::string_view bytes, std::size_t limit = 40);

// As escape_lines, and fit for the text or an attribute of XML or HTML.
std::string escape_xml(std::string_view bytes);

// One word of a POSIX shell command that stands for exactly these bytes.
std::string shell_word(std::string_view bytes);

}  // namespace joink
