// Any bytes must give a located error, or a plan whose small requests give legal boards.
#include <cstdint>
#include <cstdlib>

#include "common/board/legality.hpp"
#include "generator/construction.hpp"
#include "generator/feasibility.hpp"
#include "generator/plan.hpp"

namespace joink {
namespace {

void try_request(const Request& request, Random& random) {
  const int n = random.between(smallest_size, 9);
  const int k = random.between(smallest_size, n);
  if (why_impossible(request, n, k)) return;
  const std::optional<Case> test = construct(request, n, k, random, 4);
  if (test && !is_legal(*test)) std::abort();
}

}  // namespace
}  // namespace joink

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using namespace joink;
  const Plan plan = read_plan(Yaml::parse({data, data + size}, "plan.yaml"));
  Random random({size});
  for (const PlanEntry& entry : plan.tests.front().entries) {
    if (const auto* request = std::get_if<Request>(&entry.source)) try_request(*request, random);
  }
  return 0;
} catch (const joink::InputError&) {
  return 0;
}
