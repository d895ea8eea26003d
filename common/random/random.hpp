// All randomness comes from here. A seed gives the same values on every machine and in any release,
// so callers must too: no floating point, no unstable sort, and never two draws in one expression
// whose order the compiler may choose.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

namespace joink {

class Random {
 public:
  // The parts are mixed, so seeds that differ in one bit give unrelated values.
  Random(std::initializer_list<std::uint64_t> seed);
  Random(const Random&) = delete;
  Random& operator=(const Random&) = delete;
  ~Random();

  int between(int low, int high);  // The range includes both ends.
  int below(std::size_t count) { return between(0, static_cast<int>(count) - 1); }
  bool one_in(int count) { return below(count) == 0; }
  bool coin();

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
  std::uint64_t coins_ = 1;  // The bits below its leading 1 are still unused.
};

}  // namespace joink
