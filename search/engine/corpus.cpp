#include "search/engine/corpus.hpp"

#include "constraints/draw/number_style.hpp"
#include "search/learn/learner.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_inputs = 300;
constexpr double share_of_instructive = 0.5;
constexpr double share_of_plain = 0.05;

}  // namespace

void Corpus::consider(const std::string& input, Worth worth, Random& random) {
  if (input.size() > small_bytes && !inputs_.empty()) return;
  if (inputs_.size() == most_inputs) {
    if (worth == Worth::New) inputs_[most_inputs / 2 + random.below(most_inputs / 2)] = input;
  } else if (worth == Worth::New ||
             by_chance(worth == Worth::Plain ? share_of_plain : share_of_instructive, random)) {
    inputs_.push_back(input);
  }
}

// Half the time it favours later inputs, which have been edited less.
const std::string& Corpus::pick(Random& random) const {
  const Range places{0, static_cast<Number>(inputs_.size() - 1)};
  const Number from_end =
      random.coin() ? uniform_in(places, random) : any_magnitude_in(places, random);
  return inputs_[inputs_.size() - 1 - static_cast<std::size_t>(from_end)];
}

}  // namespace joink::search
