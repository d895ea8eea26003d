// Checks the four conditions under which a board can arise in a game: it is settled, not yet won,
// balanced, and reachable.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/board/reachability.hpp"

namespace joink {

enum class Condition { Settled, NotYetWon, Balanced, Reachable };

struct Violation {
  Condition condition;
  std::string cause;
  std::optional<Position> where = std::nullopt;  // A violation of the whole board has no place.
};

// Finds up to three violations of each condition. Reachability is searched only on a settled and
// balanced board, and only if there is a budget.
std::vector<Violation> find_violations(
    const Case& test, std::optional<std::int64_t> search_budget = default_search_budget,
    const Checkpoint& checkpoint = nullptr);

// Tells whether a case has no violations, without the cost of describing any.
bool is_legal(const Case& test, std::int64_t search_budget = default_search_budget);

}  // namespace joink
