// Says what the validators made of an input. Unknown never counts as valid: a validator that could
// not be built or run has passed nothing.
#pragma once

#include <string>

namespace joink::judge {

enum class Validity { Valid, Invalid, Unknown };

// The reason is empty for a valid input.
struct Validation {
  Validity validity;
  std::string reason;
};

}  // namespace joink::judge
