// The programs of testdata/worst-cases are quick on random inputs, and slow on some shape.
#include "common/testing/testing.hpp"

namespace joink::testing {

// The search is bounded by a number of inputs, so a busy machine only makes it take longer.
TEST_CASE("slowest finds the shape on which a program runs out of time") {
  const std::filesystem::path program = source_path(
      "testdata/worst-cases/" +
      std::string(GENERATE("borders.c", "clearing.c", "counting.cpp", "depths.c", "factors.c",
                           "neighbours.c", "quicksort.c", "rounds.c", "runs.c", "tally.py")));
  const Finished found = run({"joink-stress", "slowest", program, "--constraints",
                              std::filesystem::path(program).replace_extension(".constraints"),
                              "--time-limit=0.3", "--files=30000", "--seconds=1000", "--jobs=1"});
  INFO(found.out << found.err);
  CHECK(found.status == 1);
  CHECK_THAT(found.out, has("(TLE)") && has("The input has "));
}

TEST_CASE("slowest saves the hardest input of a program that keeps its limits") {
  const Scratch files;
  files.write("room.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
  long n;
  scanf("%ld", &n);
  volatile char* room = malloc(n << 20);
  for (long i = 0; i < n << 20; i += 4096) room[i] = 1;
})");
  const auto slowest = [&](const std::string& limit) {
    return run({"joink-stress", "slowest", "room.c", "--constraints=size <= 60", "--memory",
                "--memory-limit=" + limit, "--files=40", "--seconds=1000", "--out=hard.in"},
               {.folder = files.path()});
  };
  const Finished within = slowest("200");
  CHECK(within.status == 0);
  CHECK_THAT(within.out, has("% of the limit of 200 MiB") && has("size = 60"));
  CHECK(files.read("hard.in") == "60\n");
  CHECK_THAT(slowest("40").out, has("(MLE)"));
}

TEST_CASE("slowest refuses a problem whose inputs have no known limits") {
  const Scratch files;
  const Finished refused =
      run({"joink-stress", "slowest", source_path("testdata/worst-cases/runs.c"), "--example",
           files.write("a.in", "1\n1\n")});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, has("give --constraints or a --validator"));
}

}  // namespace joink::testing
