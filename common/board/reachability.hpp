// Decides whether some order of alternating drops builds a board, with either colour starting.
//
// The question is whether the columns can be interleaved so that the colours alternate. That needs
// a search, so the answer can be "undecided". A quick pass comes first, and settles most boards.
#pragma once

#include <cstdint>
#include <functional>

#include "common/board/bitboard.hpp"

namespace joink {

enum class Reachability { Reachable, Unreachable, Undecided };

// The budget counts the states that the search goes back on. Using it up takes about a second.
inline constexpr std::int64_t default_search_budget = 1'000'000;

// Long work calls this many times a second, and the caller may stop it by throwing.
using Checkpoint = std::function<void()>;

// The board must be settled.
Reachability decide_reachability(const Bitboard& board, std::int64_t budget = default_search_budget,
                                 const Checkpoint& checkpoint = nullptr);

}  // namespace joink
