// Works out the format of a problem's input from examples alone.
#pragma once

#include <string>
#include <vector>

#include "search/learn/line_shapes.hpp"

namespace joink::search {

// Returns a few formats that every example fits, the most likely first. Small examples often fit
// several, and only the validator can tell which is right. The last one fits any input at all.
std::vector<Guess> infer_formats(const std::vector<std::string>& inputs);

}  // namespace joink::search
