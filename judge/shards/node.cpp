#include "judge/shards/node.hpp"

#include <sys/utsname.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <ranges>
#include <set>

#include "judge/shards/fingerprint.hpp"

namespace joink::judge {
namespace {

std::string node_name() {
  if (const char* const name = std::getenv("SLURMD_NODENAME")) return name;
  utsname system{};
  uname(&system);
  return system.nodename;
}

// Sorting branches and moves memory, as submissions do. The best round is the least disturbed.
Seconds time_of_benchmark() {
  Seconds best = Seconds::max();
  std::vector<std::uint32_t> numbers(1U << 15U);
  std::uint32_t number = 1;
  for (int round = 0; round < 10; ++round) {
    std::ranges::generate(numbers, [&] { return number = 1'664'525 * number + 1'013'904'223; });
    const std::clock_t start = std::clock();
    std::ranges::sort(numbers);
    best = std::min(best, Seconds(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC));
  }
  return best;
}

// Dates and paths differ between machines that have the same tool, so only its bytes count.
std::string fingerprint_of_tools(const Toolchain& toolchain) {
  return fingerprint_of_file(toolchain.tool) + fingerprint_of_file(toolchain.runtime);
}

}  // namespace

Node this_node(const Host& host, const Contest& judged) {
  std::set<std::string> met;
  for (const ContestProblem& problem : judged.problems) {
    if (!problem.findings) continue;
    for (const SubmissionResult& result : problem.findings->results) met.insert(result.language);
  }
  Node node{.name = node_name(), .benchmark = time_of_benchmark()};
  for (const Language& language : host.languages().all() | std::views::values) {
    if (!met.contains(language.name)) continue;
    node.toolchains[language.name] += fingerprint_of_tools(host.toolchain(language));
  }
  return node;
}

}  // namespace joink::judge
