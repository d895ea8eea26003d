#include "judge/grading/result.hpp"

namespace joink::judge {

std::optional<std::size_t> Result::first_failure() const {
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (is_failure(tests[i].verdict)) return i;
  }
  return std::nullopt;
}

Usage Result::peak() const {
  Usage most;
  for (const TestResult& test : tests) {
    most.cpu = std::max(most.cpu, test.usage.cpu);
    most.wall = std::max(most.wall, test.usage.wall);
    most.memory_bytes = std::max(most.memory_bytes, test.usage.memory_bytes);
  }
  return most;
}

}  // namespace joink::judge
