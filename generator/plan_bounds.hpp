// Refuses a plan that asks for more than a machine can be expected to make, before any of the work.
#pragma once

#include <cstdint>

#include "generator/plan.hpp"

namespace joink {

inline constexpr std::int64_t most_requests_in_plan = 200'000;
// The judge takes no more.
inline constexpr std::uint64_t most_bytes_in_test = std::uint64_t{1} << 30U;
inline constexpr std::uint64_t most_bytes_in_plan = std::uint64_t{4} << 30U;

// Counts every combination in every group, possible or not. `tests` is the plan's list.
void bound_requests(const Yaml& tests);

// Counts every board at the largest N that it may have.
void bound_bytes(const Plan& plan);

}  // namespace joink
