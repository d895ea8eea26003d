#include "common/random/random.hpp"

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/seed_seq.hpp>
#include <boost/random/uniform_int_distribution.hpp>

namespace joink {

struct Random::Engine : boost::random::mt19937 {};

Random::Random(std::initializer_list<std::uint64_t> seed) : engine_(std::make_unique<Engine>()) {
  std::vector<std::uint32_t> halves;
  for (const std::uint64_t part : seed) {
    halves.push_back(static_cast<std::uint32_t>(part));
    halves.push_back(static_cast<std::uint32_t>(part >> 32U));
  }
  boost::random::seed_seq sequence(halves.begin(), halves.end());
  engine_->seed(sequence);
}

Random::~Random() = default;

int Random::between(int low, int high) {
  return boost::random::uniform_int_distribution<int>(low, high)(*engine_);
}

bool Random::coin() {
  if (coins_ == 1) coins_ = std::uint64_t{1} << 32U | (*engine_)();
  return (std::exchange(coins_, coins_ >> 1U) & 1U) != 0;
}

}  // namespace joink
