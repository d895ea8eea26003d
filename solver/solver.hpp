// Answers cases by any of the methods, which always agree. A board need not be legal.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/board/case_reader.hpp"

namespace joink {

// Fast is Portable, with vector instructions where the processor and the board allow them.
enum class Method { Fast, Reference, Literal, Portable };
inline constexpr Names<Method, 4> method_names{{"fast", "reference", "literal", "portable"}};

Outcome solve(const Case& test, Rotation rotation, Method method = Method::Fast);

// Answers every case that `reader` has left, and passes the answer file to `write` in blocks.
// If the input turns out to be broken, the answers before that point are still written.
void solve_all(CaseReader& reader, Rotation rotation, Method method,
               const std::function<void(std::string_view)>& write);

// Makes the answer file for a whole input.
std::string answer_file(Source input, Rotation rotation, Method method = Method::Fast);

}  // namespace joink
