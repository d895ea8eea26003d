// Reads from /proc what the processes below this one are doing at one moment.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "judge/runner/limits.hpp"

namespace joink::judge {

struct Process {
  pid_t pid = 0;
  pid_t parent = 0;
  Seconds own_cpu{};
  Seconds children_cpu{};  // This covers only the children that it has waited for.
  int threads = 0;
};

struct Thread {
  pid_t process = 0;
  std::string folder;     // This is its folder in /proc.
  bool runnable = false;  // It has a CPU, or waits for a CPU or a disk.
  Seconds scheduled{};    // It has spent this long on a CPU or in the queue for one.
};

// A sleeping thread waits for its standard input or output, for time to pass, or for another thing.
enum class Wait { Stream, Timer, Other };

std::vector<Process> descendants();
std::vector<Thread> threads_of(const std::vector<Process>& processes);
Wait wait_of(const Thread& thread);

// Counts what this process has written, together with the children that it has waited for.
std::int64_t bytes_written();

// Counts the threads on the whole host, except the caller, that have a CPU or wait for one.
int other_runnable_threads();

struct ResidentBytes {
  std::int64_t now = 0;
  std::int64_t peak = 0;  // The kernel keeps this, so that no peak falls between two samples.
};

// Both figures include swap and page tables, which a program could otherwise grow for free. The
// second is slow to take, and divides each shared page among the processes that share it.
ResidentBytes resident_bytes(pid_t pid);
std::int64_t proportional_bytes(pid_t pid);

// Returns the most that the kernel may be holding for the processes: in the buffers of their pipes
// and of the network namespace's sockets, and in their other descriptors that are not files.
std::int64_t buffer_bytes(const std::vector<Process>& processes);

}  // namespace joink::judge
