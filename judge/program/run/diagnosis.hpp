// Picks what a sanitizer or a runtime found out of a long standard error.
#pragma once

#include <string>

#include "judge/program/compile/program.hpp"
#include "judge/sandbox/data.hpp"

namespace joink::judge {

// Returns one line, such as "sum.cpp:7: AddressSanitizer: heap-buffer-overflow". It is empty if
// nothing was reported, or the program was not built for --sanitize.
std::string diagnosis(const Data& err, const Program& program);

// Returns `message`, followed by the diagnosis if there is one.
std::string with_diagnosis(const std::string& message, const Data& err, const Program& program);

}  // namespace joink::judge
