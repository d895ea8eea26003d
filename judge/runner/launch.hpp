// Starts a program with its limits set, and with none of the runner's privileges or descriptors.
#pragma once

#include <sys/types.h>

#include <vector>

#include "judge/process/descriptor.hpp"
#include "judge/runner/limits.hpp"

namespace joink::judge {

struct Invocation {
  RunLimits limits;
  std::vector<char*> command;       // Ends with a null pointer.
  std::vector<Descriptor> streams;  // Standard input, output and error.
  bool isolated = false;
};

struct Launched {
  pid_t pid = 0;
  Descriptor exit_notice;  // Readable once the process has exited.
  int error = 0;           // The errno, if it exited without becoming the program.
};

Launched launch(const Invocation& invocation);

}  // namespace joink::judge
