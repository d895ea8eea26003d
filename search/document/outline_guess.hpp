// Guesses the outline of a large input whose format is not known. That is far easier than for a
// small one, since a large number is seldom the length of something by chance.
#pragma once

#include <string>
#include <string_view>

#include "search/document/outline.hpp"

namespace joink::search {

// The likeliest extents come first, and those without a count last. The input must outlive them.
Outline guess_outline(std::string_view input);

// Returns a short input that is likely to have the same format, though it need not be valid.
std::string miniature_of(std::string input);

}  // namespace joink::search
