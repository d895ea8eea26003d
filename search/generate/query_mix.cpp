#include "search/generate/query_mix.hpp"

#include <array>
#include <utility>

namespace joink::search {

QueryMix::QueryMix(std::size_t kinds, Random& random)
    : phases_(random.pick(std::array{1, 1, 2, 2, 3})),
      adding_kind_(random.coin() ? 0 : random.below(kinds)),
      roles_(kinds, Role::Ignores),
      choice_(random.pick(std::array{Choice::Any, Choice::Any, Choice::Newest, Choice::Oldest})) {
  for (std::vector<std::size_t>& phase : phases_) {
    for (std::size_t kind = 0; kind < kinds; ++kind) {
      phase.insert(phase.end(), random.pick(std::array{0, 1, 1, 2, 2, 6}), kind);
    }
    if (phase.empty()) phase.push_back(random.below(kinds));
  }
  if (random.coin()) return;
  for (Role& role : roles_) {
    role = random.pick(std::array{Role::Ignores, Role::Mentions, Role::Removes, Role::Removes});
  }
}

QueryMix::Query QueryMix::draw(std::size_t index, std::size_t count, Random& random) {
  if (index == 0) added_.clear();
  const std::vector<std::size_t>& phase = phases_[index * phases_.size() / count];
  const std::size_t kind = random.pick(phase);
  if (kind != adding_kind_ && roles_[kind] == Role::Ignores) return {kind};
  if (kind == adding_kind_ || added_.empty()) {
    added_.push_back(index);
    return {adding_kind_};
  }
  if (choice_ == Choice::Any) std::swap(added_[random.below(added_.size())], added_.back());
  const bool takes_oldest = choice_ == Choice::Oldest;
  const std::size_t echoed = takes_oldest ? added_.front() : added_.back();
  if (roles_[kind] == Role::Removes) added_.erase(takes_oldest ? added_.begin() : added_.end() - 1);
  return {kind, echoed};
}

}  // namespace joink::search
