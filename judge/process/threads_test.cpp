#include "judge/process/threads.hpp"

#include <latch>
#include <stdexcept>
#include <thread>

#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

TEST_CASE("nested work never has more threads at once than the outermost call allows") {
  std::atomic<int> working = 0;
  std::atomic<int> excesses = 0;
  std::atomic<int> done = 0;
  for_each_index(3, 20, [&](std::size_t) {
    for_each_index(8, 10, [&](std::size_t) {
      if (++working > 3) ++excesses;
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      --working;
      ++done;
    });
  });
  CHECK((excesses == 0 && done == 200));
}

TEST_CASE("nested work gets the threads that the outer call does not need") {
  std::latch all_three(3);
  std::atomic<int> done = 0;
  for_each_index(3, 1, [&](std::size_t) {
    for_each_index(3, 3, [&](std::size_t) {
      all_three.arrive_and_wait();
      ++done;
    });
  });
  CHECK(done == 3);
}

TEST_CASE("a failure in nested work reaches the outermost caller") {
  const auto fail = [](std::size_t) { throw std::range_error("inner"); };
  CHECK_THROWS_AS(for_each_index(2, 5, [&](std::size_t) { for_each_index(2, 5, fail); }),
                  std::range_error);
}

}  // namespace
}  // namespace joink::judge
