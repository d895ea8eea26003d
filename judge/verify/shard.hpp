// One of several fixed shares of the work, as `--shard I/N` names it. Submissions are dealt to the
// shards in turn, so that slow ones, which often stand side by side, are spread evenly.
#pragma once

#include <cstddef>
#include <utility>

namespace joink::judge {

struct Shard {
  static constexpr std::size_t max_count = 10'000;

  std::size_t index = 0;  // Users count from 1, and this counts from 0.
  std::size_t count = 1;

  template <class Submissions>
  void keep_share(Submissions& all) const {
    Submissions share;
    for (std::size_t i = index; i < all.size(); i += count) share.push_back(std::move(all[i]));
    all = std::move(share);
  }

  // The last shard is dealt the fewest submissions, so it checks the package's data.
  bool checks_data() const { return index + 1 == count; }

  // In a contest, the dealing of each problem starts one shard further on.
  Shard for_problem(std::size_t problem) const {
    return {(index + count - problem % count) % count, count};
  }
};

}  // namespace joink::judge
