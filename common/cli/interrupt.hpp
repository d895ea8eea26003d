// Turns Ctrl-C, SIGTERM and SIGHUP into an exception, so that children are reaped and temporary
// files are removed on the way out. Another signal, over a second later, ends the program at once.
#pragma once

#include <exception>

namespace joink::cli {

// Not an Error, so that code which survives errors lets it pass. Where it reaches run_main, the
// program dies of the signal, as shells expect.
class Interrupted : public std::exception {
 public:
  const char* what() const noexcept override { return "interrupted"; }
};

// From now on the signals are only noted, and long work has to look for them.
void catch_interrupts();

bool interrupted();
void throw_if_interrupted();

// Becomes readable with the signal, and stays so. Before catch_interrupts it is -1, which poll
// passes over.
int interrupt_descriptor();

// Ends the program with the signal that was noted.
[[noreturn]] void die_of_interrupt() noexcept;

}  // namespace joink::cli
