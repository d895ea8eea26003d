// Starts a program with its limits set, and with none of the runner's privileges or descriptors.
#pragma once

#include <sys/types.h>

#include <vector>

#include "judge/process/descriptor.hpp"
#include "judge/runner/limits.hpp"

namespace joink::judge {

struct Invocation {
  RunLimits limits;
  std::vector<char*> command;       // It ends with a null pointer.
  std::vector<Descriptor> streams;  // These are standard input, output and error.
  Descriptor monitor;               // Only a program in a conversation has one.
  bool isolated = false;
};

struct Launched {
  pid_t pid = 0;
  Descriptor exit_notice;  // This is readable once the process has exited.
  int error = 0;           // This is the errno, if it exited without becoming the program.
};

Launched launch(const Invocation& invocation);

}  // namespace joink::judge
