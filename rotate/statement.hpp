// Rotate's statement: one Markdown source, filled in from the plan, with drawings of boards.
#pragma once

#include <string>

#include "generator/plan.hpp"
#include "recipe/problem_template.hpp"

namespace joink::rotate_problem {

// A problem without groups states only the limits that hold for all of its tests.
enum class StatedLimits { OfEachGroup, Widest };

// Replaces {{turn}}, {{example}} and {{limits}}. Any other name is an InputError in file `name`.
std::string fill_statement(const std::string& source, const std::string& name, const Plan& plan,
                           StatedLimits stated = StatedLimits::OfEachGroup);

// A code block marked "boards" holds a line of titles, and then boards side by side.
recipe::FigureKind board_figures();

}  // namespace joink::rotate_problem
