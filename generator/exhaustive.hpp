// Lists every legal board of a small size.
#pragma once

#include <functional>

#include "common/board/board.hpp"

namespace joink {

// N = 5 has about a thousand million settled boards.
inline constexpr int largest_exhaustive_size = 4;

// The boards are always visited in the same order.
void for_each_settled_board(int n, const std::function<void(const Board&)>& visit);
void for_each_legal_case(int n, int k, const std::function<void(const Case&)>& visit);

}  // namespace joink
