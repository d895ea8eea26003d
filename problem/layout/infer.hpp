// Works out the format of a problem's input from examples alone.
#pragma once

#include <string>
#include <vector>

#include "problem/layout/line_shapes.hpp"

namespace joink::problem {

// Returns a few layouts that every example fits, the most likely first. Small examples often fit
// several, and only the validator can tell which is right. The last one fits any input at all.
std::vector<Guess> infer_layouts(const std::vector<std::string>& examples);

}  // namespace joink::problem
