// Reads POSIX extended regular expressions.
#pragma once

#include <string_view>

#include "common/text/regex.hpp"

namespace joink::ctd {

// A malformed pattern is an Error.
Regex parse_regex(std::string_view pattern);

}  // namespace joink::ctd
