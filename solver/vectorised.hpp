// Runs the reference algorithm on bitboards with AVX2, for rows that fit a word. It works straight
// from the bytes of the file, and checks them as it goes.
#pragma once

#include <optional>
#include <string_view>

#include "common/board/board.hpp"

namespace joink {

// Tells whether this processor can run solve_vectorised.
bool has_vector_instructions();

// `rows` is followed by 64 readable bytes. Gives no answer unless it is exactly n <= 64 lines of
// n cells each, in clean form.
std::optional<Outcome> solve_vectorised(std::string_view rows, int n, int k, Rotation rotation);

}  // namespace joink
