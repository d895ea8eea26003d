// Says in words what a large input is, such as "n = 50,000; the edges form a path".
#pragma once

#include <string>
#include <string_view>

#include "constraints/tree/constraints.hpp"

namespace joink::search {

// It uses the names of the fields. The result is empty if the input does not fit the format.
std::string describe_input(const constraints::Constraints& format, std::string_view input);

}  // namespace joink::search
