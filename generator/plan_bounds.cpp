#include "generator/plan_bounds.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "generator/plan_entries.hpp"

namespace joink {
namespace {

// Stops counting just past the limit.
std::int64_t combinations_of(const Yaml& item) {
  std::int64_t count = 1;
  for (const Yaml& value : item.entries()) {
    count = std::min(count * std::ssize(one_or_many(value)), most_requests_in_plan + 1);
  }
  return count;
}

std::uint64_t most_bytes_of(const PlanEntry& entry) {
  const Case* const literal = std::get_if<Case>(&entry.source);
  const std::uint64_t n =
      literal != nullptr ? literal->board.size() : std::get<Request>(entry.source).sizes().second;
  return entry.count * (n * (n + 1) + std::string_view("4096 4096\n").size());
}

}  // namespace

void bound_requests(const Yaml& tests) {
  std::int64_t requests = 0;
  for (const Yaml& test : tests.items()) {
    const Yaml* const groups = test.find("group");
    const Yaml* const cases = test.find("cases");
    if (groups == nullptr || cases == nullptr) continue;  // Reading the test will say so.
    const std::int64_t copies = std::ssize(one_or_many(*groups));
    for (const Yaml& item : cases->items()) {
      requests += copies * combinations_of(item);
      if (requests <= most_requests_in_plan) continue;
      item.fail(
          fmt::format("this brings the plan to more than {} combinations", most_requests_in_plan));
    }
  }
}

void bound_bytes(const Plan& plan) {
  std::uint64_t in_plan = 0;
  for (const PlanTest& test : plan.tests) {
    std::uint64_t in_test = 0;
    for (const PlanEntry& entry : test.entries) {
      const auto add = [&](std::uint64_t& total, const char* whole, std::uint64_t most) {
        total += most_bytes_of(entry);
        if (total <= most) return;
        throw InputError(
            entry.where,
            fmt::format("this may bring the {} to more than {}; ask for fewer or smaller boards",
                        whole, size_text(most)));
      };
      add(in_test, "test", most_bytes_in_test);
      add(in_plan, "plan's tests", most_bytes_in_plan);
    }
  }
}

}  // namespace joink
