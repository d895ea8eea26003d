// Reads the items of a test's `cases` in a plan.
#pragma once

#include <string>
#include <vector>

#include "generator/plan.hpp"

namespace joink {

// Throws an error that also says how 'adapt: true' would have avoided it.
[[noreturn]] void refuse_misfit(const Yaml& value, const std::string& cause);

// A literal board gives one entry. A request whose values are lists gives one for each combination
// that is possible; it is a mistake if none is, unless the plan adapts.
std::vector<PlanEntry> read_entries(const Yaml& item, const InputLimits& limits, const Plan& plan);

// Gives the items of a list, which must not be empty, or else the value itself.
std::vector<const Yaml*> one_or_many(const Yaml& value);

}  // namespace joink
