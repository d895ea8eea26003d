// The processes below this one, as /proc shows them at one moment.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "judge/runner/limits.hpp"

namespace joink::judge {

struct Process {
  pid_t pid = 0;
  pid_t parent = 0;
  Seconds own_cpu{};
  Seconds children_cpu{};  // Of those that it has waited for.
  int threads = 0;
};

std::vector<Process> descendants();

// With its page tables, which a program can otherwise grow for free.
std::int64_t resident_bytes(pid_t pid);

}  // namespace joink::judge
