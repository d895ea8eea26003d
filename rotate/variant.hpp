// The choices that make a problem set differ from ours. They are written once, into its plan.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generator/plan.hpp"

namespace joink::rotate_problem {

struct Variant {
  std::optional<std::uint64_t> seed;
  Rotation rotation = Rotation::Clockwise;
  std::vector<PlanGroup> groups;  // The scored ones; empty for ours.

  bool changes_the_problem() const { return rotation != Rotation::Clockwise || !groups.empty(); }
};

// Our plan, comments and all, with the variant's choices in it. A group gets the tests of our small
// group if its boards are as small as those, and otherwise the tests of our large one.
std::string plan_for(const Variant& variant, const std::string& our_plan);

// One of our submissions as it must be for the plan, or nothing if it cannot be made so.
std::optional<std::string> adapt_submission(const std::string& name, std::string source,
                                            const Plan& plan);

}  // namespace joink::rotate_problem
