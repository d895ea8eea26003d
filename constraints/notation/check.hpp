// Checks an input against constraints, as strictly as testlib does, and says what is wrong with it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/text/source.hpp"
#include "constraints/tree/rule.hpp"

namespace joink::constraints {

// Both return nothing if the input fits. The complaint starts with a place in the input, quotes the
// constraint, and says what would mend it. A stream is read in constant memory, except for what the
// rules must remember.
std::optional<std::string> complaint_about(const Constraints& format, std::string_view input,
                                           const std::string& name);
std::optional<std::string> complaint_about(const Constraints& format, const Source& input);

}  // namespace joink::constraints
