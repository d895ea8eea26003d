// Tells contents apart quickly, where nobody gains by making two of them collide; otherwise see
// digest.hpp. The values are kept in problem sets, so they must not change.
#pragma once

#include <string>
#include <string_view>

#include "judge/sandbox/data.hpp"

namespace joink::judge {

// Both give XXH3's 128 bits, in hexadecimal.
std::string hash(std::string_view bytes);
std::string hash(const Data& data);

}  // namespace joink::judge
