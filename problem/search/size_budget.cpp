#include "problem/search/size_budget.hpp"

#include <algorithm>
#include <cmath>

namespace joink::problem {
namespace {

// Starting three programs takes about as long as they take to read this much. Each input earns that
// many bytes for larger inputs to spend, so that they and the small ones get about equal time.
constexpr double bytes_per_start = 20'000;
constexpr std::size_t bytes_per_rehearsal = 150'000;
constexpr std::size_t medium_bytes = 600'000;
constexpr int most_large_in_batch = 6;

}  // namespace

Number draw_tokens(Number least, Number most, Random& random) {
  return least * std::pow(most / least, random.below(1000) / 1000.0L);
}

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

// As the search goes on, small inputs have ever less to show, and the largest get more of its time.
void SizeBudget::pay_for(std::size_t bytes, bool was_rehearsed_in_vain) {
  const std::size_t cost = was_rehearsed_in_vain ? std::max(bytes, bytes_per_rehearsal) : bytes;
  for_medium_ += bytes_per_start / 2;
  for_largest_ += bytes_per_start * std::min(0.5 + ++inputs_ / 2000, 2.0);
  (cost > medium_bytes ? for_largest_ : for_medium_) -= static_cast<double>(cost);
}

}  // namespace joink::problem
