// The pieces of which all our web pages are made. A parameter that is named `bytes` takes anyone's
// text and keeps it inert, and one that is named `html` takes markup.
#pragma once

#include <string>
#include <string_view>

#include "judge/grading/runs/test_result.hpp"

namespace joink::judge::html {

// This is fit for the text of an element, or for an attribute.
std::string line(std::string_view bytes);

// A long name wraps after a slash, or else after an underscore, rather than within a word.
std::string name(std::string_view bytes);

// These three give nothing for an empty text.
std::string pre(std::string_view bytes);
std::string note(std::string_view bytes);
std::string alarm(std::string_view bytes);

// Shows only the title until the reader opens it. It gives nothing if there is nothing to open.
std::string fold(std::string_view title_html, std::string_view html, bool open = false);

// Both have the verdict's colour. A badge without a text shows the verdict's name.
std::string badge(Verdict verdict, std::string_view bytes = "");
std::string banner(Verdict verdict, std::string_view bytes);

// The picture is only ever the source of an <img>, where an SVG is inert.
std::string image(const Picture& picture);

// Returns a whole page that needs no other file. Its security policy forbids any script.
std::string page(std::string_view title_bytes, std::string_view html);

}  // namespace joink::judge::html
