#include "generator/generator.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "generator/construction.hpp"
#include "generator/exhaustive.hpp"
#include "generator/feasibility.hpp"
#include "generator/random_play.hpp"

namespace joink {

Generator::Generator(const Request& request) : request_(request) {
  if (const auto reason = why_impossible(request)) throw ImpossibleRequest(*reason);
  const auto [low_n, high_n] = request.sizes();
  for (int n = low_n; n <= high_n; ++n) {
    const auto [low_k, high_k] = request.lengths(n);
    if (low_k > high_k || why_impossible(request, n, low_k)) continue;
    const auto ks = std::views::iota(low_k, high_k + 1);
    const auto end =
        std::ranges::partition_point(ks, [&](int k) { return !why_impossible(request, n, k); });
    sizes_.push_back({n, low_k, *(end - 1)});
  }
}

Case Generator::next(Random& random) {
  constexpr int most_sizes_tried = 12;
  for (int tried = 1;; ++tried) {
    if (sizes_.empty()) throw UnmetRequest("the request has already failed at every size");
    const auto size = sizes_.begin() + random.below(sizes_.size());
    const int n = size->n;
    const int k = random.between(size->low_k, size->high_k);
    if (std::optional<Case> test = make(n, k, random)) return std::move(*test);

    // What fails is the smallest K, on a crowded board, or the largest, for want of room.
    const bool was_only_k = size->low_k == size->high_k;
    if (k == size->low_k) ++size->low_k;
    if (k == size->high_k) --size->high_k;
    if (was_only_k) sizes_.erase(size);
    failures_are_proofs_ = failures_are_proofs_ && can_try_every_board(n);
    if (sizes_.empty() && failures_are_proofs_) {
      throw ImpossibleRequest(
          fmt::format("every legal board with N = {} was tried, and none meets it", n));
    }
    if (sizes_.empty() || tried == most_sizes_tried) {
      throw UnmetRequest(fmt::format(
          "the request was not met in bounded effort (last at N = {}, K = {}), though it may be "
          "possible; try another seed or fill, or ask for less",
          n, k));
    }
  }
}

std::optional<Case> Generator::make(int n, int k, Random& random) const {
  if (!request_.is_targeted()) {
    const int pieces = request_.fill ? *request_.pieces(n) : random.between(0, n * n);
    Case test{play_randomly(n, k, pieces, random), k};
    if (meets(test, request_)) return test;
  }
  // A request gets more attempts when there is no other size to fall back on.
  const bool last_size = sizes_.size() == 1 && sizes_.front().low_k == sizes_.front().high_k;
  const int attempts =
      std::clamp(5'000'000 / (n * n), 48, 4000) * (last_size && !can_try_every_board(n) ? 6 : 1);
  std::optional<Case> test = construct(request_, n, k, random, attempts);
  if (test || !can_try_every_board(n)) return test;
  int found = 0;
  for_each_legal_case(n, k, [&](const Case& candidate) {
    if (meets(candidate, request_) && random.one_in(++found)) test = candidate;
  });
  return test;
}

bool Generator::can_try_every_board(int n) const {
  return n <= largest_exhaustive_size && !request_.near_miss && !request_.profile &&
         !request_.far_fall;
}

}  // namespace joink
