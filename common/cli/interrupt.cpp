#include "common/cli/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "common/text/error.hpp"

namespace joink::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> noted_signal = 0;
std::atomic<int> event = -1;

void note(int signal) {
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
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    sigaction(signal, &action, nullptr);
  }
}

bool interrupted() { return noted_signal != 0; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

int interrupt_descriptor() { return event; }

void die_of_interrupt() noexcept {
  std::raise(noted_signal);
  std::_Exit(128 + noted_signal);
}

}  // namespace joink::cli
