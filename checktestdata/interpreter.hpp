// Runs a Checktestdata script on an input.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "checktestdata/script.hpp"

namespace joink::ctd {

constexpr std::size_t max_input_bytes = std::size_t{1} << 30U;

// Gives nothing for a valid input, and otherwise one line that locates the first mismatch in both
// the input and the script. A fault of the script, such as an unset variable, is an InputError.
std::optional<std::string> find_mismatch(const Script& script, std::string_view input,
                                         const std::string& input_name);

}  // namespace joink::ctd
