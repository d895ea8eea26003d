// Decides which requests no board can meet, and whether a given board meets one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/geometry.hpp"

namespace joink {

// Gives a reason only if it has a proof, so silence is no promise. What is impossible for some K is
// impossible for every larger one.
std::optional<std::string_view> why_impossible(const Request& request, int n, int k);

// Gives a reason only if the request is impossible at every size in its ranges.
std::optional<std::string> why_impossible(const Request& request);

// Lists the shortest shapes that the line or near miss of a clockwise request can take.
std::vector<LineShape> possible_shapes(const Request& request, int n, int k, bool near_miss);

// This is solve_literally, except that it looks for an interrupt before each turn.
Outcome answer_of(const Case& test, Rotation rotation);

// The literal rules decide this. It does not look at near misses, falls or any profile but Gaps.
bool meets(const Case& test, const Request& request);

}  // namespace joink
