// Changes a valid input a little. Unlike a new input, an edited one keeps most of what makes the
// original valid, even constraints that no rule describes.
#pragma once

#include <string>

#include "problem/search/values.hpp"

namespace joink::problem {

// The document was read by the model's layout.
std::string edit_at_random(const InputModel& model, const Document& document,
                           const Dictionary& dictionary, Random& random);

// Adds one element with new values to one of the document's sequences.
std::string add_element(const InputModel& model, const Document& document,
                        const Dictionary& dictionary, Random& random);

// Repeats or deletes one line, and changes some earlier number by one. This needs no layout, and a
// result that is valid shows what that number counts.
std::string edit_blindly(const std::string& input, Random& random);

}  // namespace joink::problem
