#include "search/shrink/cutting.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "search/document/outline_guess.hpp"

namespace joink::search {
namespace {

constexpr std::size_t small_enough_bytes = 20'000;
// A format is inferred more surely from an input that is not tiny.
constexpr std::size_t least_window_bytes = 1000;
constexpr std::size_t growth_of_window = 16;
constexpr std::size_t most_formats_to_try = 3;
constexpr std::size_t many_pieces = 8;
// Each input under trial is held several times over.
constexpr std::size_t most_bytes_at_once = 64'000'000;

using Pieces = std::vector<Stretch>;

// Cuts one extent of one input, and remembers which pieces of it are still there.
class ExtentCutter {
 public:
  ExtentCutter(Engine& engine, Gate& gate, const Failure& whole, const Extent& extent,
               bool is_learnt, const OnSmaller& on_smaller)
      : engine_(engine),
        gate_(gate),
        whole_(whole),
        extent_(extent),
        is_learnt_(is_learnt),
        on_smaller_(on_smaller) {}

  // A wrong guess at the outline shows in that every cut is refused.
  std::optional<Failure> run() {
    try_windows();
    while (goes_on() && halve_pieces()) {
      const std::size_t before = kept_.size();
      drop_pieces();
      const bool is_stuck = before >= many_pieces && 4 * kept_.size() > 3 * before;
      if (is_stuck || !has_been_admitted_) break;
    }
    return std::move(best_);
  }

 private:
  std::size_t bytes() const { return (best_ ? *best_ : whole_).input.size(); }

  // Once most of what is left lies outside this extent, it is another's turn.
  bool goes_on() const {
    const std::size_t others = whole_.input.size() - std::min(extent_bytes_, whole_.input.size());
    return gate_.has_time() && bytes() > small_enough_bytes &&
           (!best_ || bytes() > others + others / many_pieces);
  }

  // Many failures show in any long stretch, and short ones cost next to nothing.
  void try_windows() {
    const std::size_t size = extent_.size();
    std::vector<Pieces> windows;
    for (std::size_t length = std::max<std::size_t>(size * least_window_bytes / extent_bytes_, 1);
         length <= size / many_pieces; length *= growth_of_window) {
      windows.push_back({{0, length}});
      windows.push_back({{size - length, size}});
    }
    keep_first_failure(windows);
  }

  bool halve_pieces() {
    Pieces halves;
    middles_.clear();
    for (const Stretch& piece : kept_) {
      const std::size_t middle = piece.first + piece.size() / 2;
      if (middle > piece.first) {
        halves.push_back({piece.first, middle});
        middles_.insert(middle);
      }
      halves.push_back({middle, piece.end});
    }
    return std::exchange(kept_, halves).size() < halves.size();
  }

  // It starts from the end, since later elements may refer to earlier ones.
  void drop_pieces() {
    for (std::size_t untried = kept_.size(); untried > 0 && kept_.size() > 1 && goes_on();) {
      std::vector<Pieces> choices(untried, kept_);
      for (std::size_t i = 0; i < untried; ++i) {
        choices[i].erase(choices[i].begin() + static_cast<std::ptrdiff_t>(untried - 1 - i));
      }
      const std::size_t tried = keep_first_failure(choices);
      if (tried == untried) return;
      untried -= tried + 1;
      // The whole piece was needed, so if its second half is not, its first half is.
      if (untried > 0 && middles_.contains(kept_[untried - 1].end)) --untried;
    }
  }

  // Returns how many choices came before the one that is kept.
  std::size_t keep_first_failure(std::span<const Pieces> choices) {
    const std::size_t at_once = std::max<std::size_t>(most_bytes_at_once / bytes(), 1);
    for (std::size_t first = 0; first < choices.size(); first += at_once) {
      const auto candidate = [&](std::size_t index, Oracle&) {
        std::optional<std::string> input = cut(whole_.input, extent_, choices[first + index]);
        if (is_learnt_ && !engine_.is_plausible(*input)) input.reset();
        return Candidate{std::move(input), cutting_name};
      };
      Sweep sweep =
          gate_.sweep({.count = std::min(at_once, choices.size() - first),
                       .candidate = candidate,
                       .is_wanted = [&](const Failure& one) { return one.kind == whole_.kind; },
                       .on_trial =
                           [&](const Trial& trial) {
                             has_been_admitted_ |= trial.input && !trial.observation.is_refused();
                           }});
      if (!sweep.failure) continue;
      kept_ = choices[first + sweep.tried];
      best_ = std::move(sweep.failure);
      on_smaller_(*best_);
      return first + sweep.tried;
    }
    return choices.size();
  }

  Engine& engine_;
  Gate& gate_;
  const Failure& whole_;
  const Extent& extent_;
  bool is_learnt_;
  const OnSmaller& on_smaller_;
  std::size_t extent_bytes_ = extent_.bytes();
  Pieces kept_ = {{0, extent_.size()}};
  std::set<std::size_t> middles_;  // The pieces were last halved at these elements.
  std::optional<Failure> best_;
  bool has_been_admitted_ = false;
};

// A known format is better than a guess. Without a validator, nothing would refuse an input whose
// count has been overlooked, so guesses without a count are the last resort.
Outline outline_of(State& state, const std::string& input) {
  const std::vector<Hypothesis*> known =
      state.learner ? state.learner->by_weight() : std::vector<Hypothesis*>();
  const auto is_counted = [](const Extent& extent) { return !extent.numerals.empty(); };
  for (const Hypothesis* one :
       std::span(known).first(std::min(known.size(), most_formats_to_try))) {
    std::optional<Outline> read = read_outline(one->beliefs.format(), input);
    if (read && !read->empty() &&
        (one->beliefs.are_given() || std::ranges::any_of(*read, is_counted))) {
      return std::move(*read);
    }
  }
  Outline guessed = guess_outline(input);
  if (!state.options.can_validate && std::ranges::any_of(guessed, is_counted)) {
    std::erase_if(guessed, std::not_fn(is_counted));
  }
  return guessed;
}

}  // namespace

Failure cut_down(Engine& engine, Gate& gate, Failure failure, bool is_learnt,
                 const OnSmaller& on_smaller) {
  if (failure.input.size() <= least_bytes_to_cut ||
      engine.state().options.left_out.contains(cutting_name)) {
    return failure;
  }
  for (std::size_t next = 0; gate.has_time() && failure.input.size() > small_enough_bytes;) {
    const Outline outline = outline_of(engine.state(), failure.input);
    std::optional<Failure> smaller;
    while (!smaller && next < outline.size()) {
      smaller = ExtentCutter(engine, gate, failure, outline[next++], is_learnt, on_smaller).run();
    }
    if (!smaller) break;
    // After a large gain, the extents have another order.
    if (many_pieces * smaller->input.size() <= (many_pieces - 1) * failure.input.size()) next = 0;
    failure = std::move(*smaller);
  }
  return failure;
}

}  // namespace joink::search
