// Checks the runner's system calls, and starts its processes without copying any memory, which is
// most of what fork costs.
#pragma once

#include <sched.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <system_error>

namespace joink::judge {

template <class Result>
Result checked(Result result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

// Runs `body` in a child that shares our memory. We sleep until the child execs or exits, so it
// has that memory to itself, and can leave results there. `body` must not throw.
template <std::size_t StackBytes, class Body>
pid_t vfork_child(Body body, int flags, int* pidfd = nullptr) {
  alignas(16) std::array<std::byte, StackBytes> stack;
  const auto enter = [](void* argument) { return (*static_cast<Body*>(argument))(); };
  return clone(enter, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD | flags, &body,
               pidfd);
}

}  // namespace joink::judge
