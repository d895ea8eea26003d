#include "search/engine/thrift.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "search/learn/learner.hpp"

namespace joink::search {
namespace {

constexpr int class_of_long_inputs = -1;
constexpr int least_inputs_of_cheapest_class = 3;
constexpr double dear_factor = 10;
constexpr Seconds least_dear_time{0.005};
constexpr double share_before_saving = 1.0 / 12;
constexpr double share_of_dear_inputs = 0.5;

int class_of(std::string_view input) {
  if (input.size() > small_bytes) return class_of_long_inputs;
  return std::ilogb(1 + largest_magnitude_in(input.substr(0, input.find('\n'))));
}

}  // namespace

void Thrift::note(const std::string& input, Seconds time) {
  Bill& bill = bills_[class_of(input)];
  ++bill.inputs;
  bill.time += time;
}

void Thrift::decide(Seconds time_used, Seconds time_allowed) {
  Seconds cheapest = time_allowed;
  for (const auto& [kind, bill] : bills_) {
    if (bill.inputs >= least_inputs_of_cheapest_class) cheapest = std::min(cheapest, bill.mean());
  }
  Seconds spent{};
  for (auto& [kind, bill] : bills_) {
    bill.is_dear = kind == class_of_long_inputs ||
                   bill.mean() > std::max(dear_factor * cheapest, least_dear_time);
    if (bill.is_dear) spent += bill.time;
  }
  is_saving_ =
      spent > std::max(share_before_saving * time_allowed, share_of_dear_inputs * time_used);
}

// A class that is yet to be seen is like the next smaller one.
bool Thrift::is_dear(const std::string& input) const {
  const int kind = class_of(input);
  if (kind == class_of_long_inputs) return true;
  const auto after = bills_.upper_bound(kind);
  if (after == bills_.begin()) return false;
  const auto& [nearest, bill] = *std::prev(after);
  return nearest != class_of_long_inputs && bill.is_dear;
}

}  // namespace joink::search
