// Tells contents apart. The values are kept in caches and in problem sets, so they must not change.
#pragma once

#include <string>
#include <string_view>

#include "judge/sandbox/data.hpp"

namespace joink::judge {

// Both give XXH3's 128 bits, in hexadecimal.
std::string hash(std::string_view bytes);
std::string hash(const Data& data);

}  // namespace joink::judge
