// Shares a search's time between small inputs, medium ones and the largest. Many medium inputs try
// many styles, and a few of the largest reach the limits. It counts bytes and not seconds, so that
// a seed gives the same inputs on any machine.
#pragma once

#include <cstddef>
#include <functional>

#include "common/random/random.hpp"
#include "search/document/text.hpp"

namespace joink::search {

inline constexpr Number bytes_per_token = 4;

// An input of each size has up to this many tokens.
inline constexpr Number small_tokens = 2000;
inline constexpr Number medium_tokens = 50'000;
inline constexpr Number largest_tokens = 1'500'000;

// Each order of magnitude is as likely as another.
Number draw_tokens(Number least, Number most, Random& random);

class SizeBudget {
 public:
  explicit SizeBudget(bool has_slow_starter = true);

  // Calls `add` with the tokens of each input that the next batch can afford beside its small ones.
  void plan_sizes(Number most_tokens, Random& random, const std::function<void(Number)>& add) const;

  // Every input that was tried is paid for. A rehearsal in vain costs more than its bytes show.
  void pay_for(std::size_t bytes, bool was_rehearsed_in_vain);

  bool is_deep_in_debt() const;

 private:
  double bytes_per_start_;
  double inputs_ = 0;
  // These bytes are left to spend. Both begin in debt, so the first few dozen inputs are small.
  double for_medium_ = -400'000;
  double for_largest_ = -1'000'000;
};

}  // namespace joink::search
