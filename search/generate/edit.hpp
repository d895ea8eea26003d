// Changes a valid input a little. Unlike a new input, an edited one keeps most of what makes the
// original valid, even constraints that no rule describes.
#pragma once

#include <string>

#include "constraints/draw/draft.hpp"
#include "search/document/document.hpp"

namespace joink::search {

// The document was read by the format of the beliefs.
std::string edit_at_random(const Beliefs& beliefs, const Document& document,
                           const Dictionary& dictionary, Random& random);

// Adds one element with new values to one of the document's sequences.
std::string add_element(const Beliefs& beliefs, const Document& document,
                        const Dictionary& dictionary, Random& random);

// Repeats or deletes one line, and changes some earlier number by one. This needs no format, and a
// result that is valid shows what that number counts.
std::string edit_blindly(const std::string& input, Random& random);

}  // namespace joink::search
