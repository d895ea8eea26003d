// Polygon reads a few things in a statement otherwise than LaTeX does.
#pragma once

#include <string>
#include <string_view>

namespace joink::packager {

// Returns LaTeX that means what the text means to Polygon, with the same lines. There, \bf{a} makes
// only its argument bold, << and >> are quotation marks, and "--- is a dash.
std::string standard_latex(std::string_view text);

}  // namespace joink::packager
