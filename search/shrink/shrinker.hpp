// Shrinks a failing input of any problem. Its passes delete and simplify. They get stuck where a
// smaller counterexample is a different input altogether, so they alternate with searches among
// smaller inputs.
#pragma once

#include <functional>
#include <string>

#include "search/engine/engine.hpp"

namespace joink::search {

using OnSmaller = std::function<void(const Failure&)>;

// The one order on inputs. A shorter input is simpler, and so is one as long with rounder and lower
// numbers, or earlier letters.
bool is_simpler(const std::string& input, const std::string& other);

// Returns the simplest failure of the same kind, and passes on each on the way. Without a validator
// it first looks among the generators' inputs, and what it reaches beyond those is not validated.
Failure shrink_input(Engine& engine, Gate& gate, Failure failure, const OnSmaller& on_smaller);

}  // namespace joink::search
