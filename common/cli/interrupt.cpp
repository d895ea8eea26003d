#include "common/cli/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdlib>

#include "common/text/error.hpp"

namespace joink::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> noted_signal = 0;
std::atomic<int> event = -1;
std::atomic<std::int64_t> first_noted_ms = 0;

// timeout(1) sends its signal twice at once, so only a later one means that the user insists.
constexpr std::int64_t insistence_ms = 1000;

void note(int signal) {
  const std::int64_t now =
      std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  std::int64_t first = 0;
  if (!first_noted_ms.compare_exchange_strong(first, now) && now - first > insistence_ms) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  noted_signal = signal;
  eventfd_write(event, 1);
}

}  // namespace

void catch_interrupts() {
  if (event >= 0) return;
  event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (event < 0) throw_system_error("cannot watch for interrupts");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As under nohup.
    action.sa_handler = note;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
}

bool interrupted() { return noted_signal != 0; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

int interrupt_descriptor() { return event; }

void die_of_interrupt() noexcept {
  std::signal(noted_signal, SIG_DFL);
  std::raise(noted_signal);
  std::_Exit(128 + noted_signal);
}

}  // namespace joink::cli
