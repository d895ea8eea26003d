#include "search/engine/size_budget.hpp"

#include <algorithm>
#include <cmath>

#include "constraints/draw/number_style.hpp"

namespace joink::search {
namespace {

// Running three programs takes about as long as they take to read this much. Each input earns that
// many bytes for larger inputs to spend, so that they and the small ones get about equal time.
constexpr double bytes_per_slow_start = 20'000;
constexpr double bytes_per_quick_start = 4000;
// Many faults need a large input and nothing more, so the first inputs earn as if they were slow.
constexpr double first_inputs = 500;
constexpr std::size_t bytes_per_rehearsal = 150'000;
constexpr std::size_t medium_bytes = 600'000;
constexpr int most_large_in_batch = 6;
// Of what an input earns, the largest inputs get this share at first, and ever more as small ones
// have less to show.
constexpr double first_share_of_largest = 0.5;
constexpr double last_share_of_largest = 2;
constexpr double inputs_per_share = 2000;
constexpr double share_of_medium = 0.5;
constexpr double deep_debt = -3e6;

}  // namespace

Number draw_tokens(Number least, Number most, Random& random) {
  return least * std::pow(most / least, static_cast<Number>(share_below_one(random)));
}

SizeBudget::SizeBudget(bool has_slow_starter)
    : bytes_per_start_(has_slow_starter ? bytes_per_slow_start : bytes_per_quick_start) {}

void SizeBudget::plan_sizes(Number most_tokens, Random& random,
                            const std::function<void(Number)>& add) const {
  if (most_tokens <= small_tokens || for_medium_ <= 0) return;
  int planned = 0;
  // The largest come in pairs, so that a second job has as much to do.
  if (for_largest_ > 0 && most_tokens > medium_tokens) {
    add(most_tokens);
    add(draw_tokens(medium_tokens, most_tokens, random));
    planned = 2;
  }
  for (Number spare = for_medium_; spare > 0 && planned < most_large_in_batch; ++planned) {
    const Number tokens = draw_tokens(small_tokens, std::min(most_tokens, medium_tokens), random);
    spare -= tokens * bytes_per_token;
    add(tokens);
  }
}

bool SizeBudget::is_deep_in_debt() const { return for_largest_ <= deep_debt; }

void SizeBudget::pay_for(std::size_t bytes, bool was_rehearsed_in_vain) {
  const std::size_t cost = was_rehearsed_in_vain ? std::max(bytes, bytes_per_rehearsal) : bytes;
  const double earned = inputs_ < first_inputs ? bytes_per_slow_start : bytes_per_start_;
  for_medium_ += earned * share_of_medium;
  for_largest_ += earned * std::min(first_share_of_largest + ++inputs_ / inputs_per_share,
                                    last_share_of_largest);
  (cost > medium_bytes ? for_largest_ : for_medium_) -= static_cast<double>(cost);
}

}  // namespace joink::search
