// Shrinks a failing input by deleting and simplifying, until no such step keeps the failure.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "problem/shrink/pass.hpp"

namespace joink::problem {

// A shorter input is smaller, and so is one as long that sorts earlier.
bool is_smaller(const std::string& input, const std::string& other);

// Tries the candidates of a pass from `first` on, and returns the earliest that is valid and fails
// in the wanted way, with its index. Returns nothing if none does, or if the time is up.
using TryPass = std::function<std::optional<std::pair<std::size_t, std::string>>(
    const Pass&, std::size_t first)>;

// Returns the smallest input that it reached. The models are the likeliest readings of the input.
// No pass is finer than `finest`.
std::string reduce(std::string input, const std::vector<const InputModel*>& models, Grain finest,
                   const TryPass& try_pass);

}  // namespace joink::problem
