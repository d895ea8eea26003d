// Mends the form of an input file.
#pragma once

#include "validator/validate.hpp"

namespace joink {

// Passes the clean copy to `write` if only_form holds in the result, and otherwise nothing at all.
// Until that is known, the copy waits in a temporary file.
Validation write_clean_copy(Source input, const ValidationRules& rules,
                            const std::function<void(std::string_view)>& write);

}  // namespace joink
