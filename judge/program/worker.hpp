// The one way to run a compiled program, be it a submission, a validator, a generator or an
// interactor. A worker runs its program any number of times, in a sandbox that it makes when first
// needed, and again after a fault. Each thread has its own workers.
#pragma once

#include <optional>
#include <string>

#include "judge/program/host.hpp"
#include "judge/program/program.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {

class Worker {
 public:
  // The host and the program must outlive the worker.
  Worker(const Host& host, const Program& program) : host_(host), program_(program) {}

  // Runs the program to its end. Throws Error for a fault of the host, and cli::Interrupted.
  RunResult run(const Job& job);

  // The same in two steps, so that two workers can run at once, joined by pipes.
  void start(const Job& job, Pipes pipes = {});
  RunResult wait();

  // The folder in which the program starts, as the program sees it.
  std::string scratch_folder() { return box().scratch_folder(); }

  // A regular file that the last run left in that folder.
  std::optional<Data> left_file(const std::string& name) const;

 private:
  Box& box();

  const Host& host_;
  const Program& program_;
  std::optional<Box> box_;
  RunLimits limits_;
};

}  // namespace joink::judge
