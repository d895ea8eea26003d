#include "common/cli/interrupt.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>

#include "common/testing/testing.hpp"
#include "generator/construction.hpp"
#include "generator/feasibility.hpp"
#include "generator/random_play.hpp"

namespace joink::testing {
namespace {

// An interrupt cannot be taken back, so the work runs in a process of its own.
bool stops_when_interrupted(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    std::signal(SIGTERM, SIG_DFL);
    cli::catch_interrupts();
    std::raise(SIGTERM);
    try {
      work();
    } catch (const cli::Interrupted&) {
      _exit(0);
    }
    _exit(1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0;
}

}  // namespace

TEST_CASE("making and answering a board stop at an interrupt") {
  Random random({1});
  CHECK(stops_when_interrupted([&] { play_randomly(9, 4, 20, random); }));
  CHECK(stops_when_interrupted([&] { construct({.only_line = true}, 9, 4, random, 5); }));
  CHECK(stops_when_interrupted([] { answer_of({Board(9), 4}, Rotation::Either); }));
}

}  // namespace joink::testing
