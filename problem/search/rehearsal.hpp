// A large input is slow to write and to validate, so small ones first find out whether it has a
// chance with the validator.
#pragma once

#include <optional>
#include <string>

#include "problem/search/compose.hpp"
#include "problem/tester.hpp"

namespace joink::problem {

// Returns a seed for the order's styles with which a small input is valid, if it finds one.
std::optional<std::uint64_t> rehearse_styles(const InputModel& model, const Composition& order,
                                             const Dictionary& dictionary, Oracle& oracle,
                                             Random& random);

// Returns the beginning of the input, if that shows the pinned count to be too large. The validator
// then refuses it as it does an absurd count, and not as it does one that is known to be allowed.
std::optional<std::string> refused_beginning(const InputModel& model, const Composition& order,
                                             const Dictionary& dictionary, Oracle& oracle,
                                             Random& random);

}  // namespace joink::problem
