#include "search/cover/selection.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace joink::search {
namespace {

constexpr std::array urgent_aims = {Aim::WrongSubmission, Aim::Bound};
constexpr std::array aims_in_turn = {Aim::Mutant, Aim::Shape, Aim::Answer, Aim::Chance,
                                     Aim::Branch, Aim::Shape, Aim::Mutant, Aim::Chance};
// Each test that has a merit leaves this share of its worth for the next.
constexpr double decay = 0.4;
// What a specimen adds for the other aims counts this much.
constexpr double weight_of_other_aims = 0.4;
// Once there are enough tests, so much of an aim will do that no set could cover whole.
constexpr double sufficient_share = 0.3;

class Selector {
 public:
  Selector(const Pool& pool, std::size_t most_tests, std::size_t most_bytes)
      : most_tests_(most_tests), bytes_left_(most_bytes) {
    for (const Specimen& specimen : pool.specimens) {
      for (const Merit* merit : specimen.merits) ++standings_[merit].holders;
      if (!specimen.is_test && !specimen.is_doubted) open_.push_back(&specimen);
    }
    // An input that stops a mutant which few others stop is likely to stop unseen mistakes too.
    for (auto& [merit, standing] : standings_) {
      standing.worth = merit->aim == Aim::Mutant ? 1 / std::sqrt(standing.holders) : 1;
    }
    for (const Specimen& specimen : pool.specimens) {
      if (specimen.is_test) cover(specimen);
    }
  }

  Selection run() {
    for (const Aim aim : urgent_aims) {
      while (pick_for(aim)) continue;
    }
    for (std::size_t turn = 0, idle = 0; idle < aims_in_turn.size(); ++turn) {
      idle = pick_for(aims_in_turn[turn % aims_in_turn.size()]) ? 0 : idle + 1;
    }
    for (const auto& [merit, standing] : standings_) {
      selection_.times_covered[merit] = standing.covered;
    }
    return std::move(selection_);
  }

 private:
  struct Standing {
    int holders = 0;
    int covered = 0;
    double worth = 0;
  };

  struct Gain {
    double own = 0;
    double all = 0;
    const Merit* reason = nullptr;  // It is the worthiest of its own.
  };

  bool has_had_enough(Aim aim) const {
    if (tests_ < most_tests_ || (aim != Aim::Answer && aim != Aim::Shape && aim != Aim::Chance)) {
      return false;
    }
    double known = 0;
    double covered = 0;
    for (const auto& [merit, standing] : standings_) {
      known += merit->aim == aim ? 1 : 0;
      covered += merit->aim == aim && standing.covered > 0 ? 1 : 0;
    }
    return covered >= sufficient_share * known;
  }

  void cover(const Specimen& specimen) {
    ++tests_;
    for (const Merit* merit : specimen.merits) {
      ++standings_[merit].covered;
      standings_[merit].worth *= decay;
    }
  }

  Gain gain_of(const Specimen& specimen, Aim aim) const {
    Gain gain;
    if (specimen.bytes() > bytes_left_) return gain;
    for (const Merit* merit : specimen.merits) {
      const Standing& standing = standings_.at(merit);
      gain.all += standing.worth;
      const int wanted = tests_ < most_tests_ ? merit->wanted : 1;
      if (merit->aim != aim || standing.covered >= wanted) continue;
      gain.own += standing.worth;
      if (gain.reason == nullptr || standing.worth > standings_.at(gain.reason).worth) {
        gain.reason = merit;
      }
    }
    return gain;
  }

  bool pick_for(Aim aim) {
    if (selection_.picks.size() == most_tests_ || open_.empty() || has_had_enough(aim)) {
      return false;
    }
    std::vector<Gain> gains(open_.size());
    std::ranges::transform(open_, gains.begin(),
                           [&](const Specimen* one) { return gain_of(*one, aim); });
    const double best_own = std::ranges::max(gains, {}, &Gain::own).own;
    const double best_all = std::ranges::max(gains, {}, &Gain::all).all;
    if (best_own == 0) return false;
    const auto best = std::ranges::max_element(gains, {}, [&](const Gain& gain) {
      return gain.own == 0 ? 0 : gain.own / best_own + weight_of_other_aims * gain.all / best_all;
    });
    const auto chosen = open_.begin() + (best - gains.begin());
    selection_.picks.push_back({*chosen, best->reason});
    bytes_left_ -= (*chosen)->bytes();
    cover(**chosen);
    open_.erase(chosen);
    return true;
  }

  std::size_t most_tests_;
  std::size_t bytes_left_;
  std::size_t tests_ = 0;  // The old ones count too.
  std::vector<const Specimen*> open_;
  std::unordered_map<const Merit*, Standing> standings_;
  Selection selection_;
};

}  // namespace

Selection select_tests(const Pool& pool, std::size_t most_tests, std::size_t most_bytes) {
  return Selector(pool, most_tests, most_bytes).run();
}

}  // namespace joink::search
