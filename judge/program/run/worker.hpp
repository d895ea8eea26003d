// A worker is the one way to run a compiled program, be it a submission, a validator, a generator
// or an interactor. It runs its program any number of times, in a sandbox that it makes when first
// needed, and again after a fault. Each thread has its own workers.
#pragma once

#include <optional>
#include <string>

#include "judge/program/compile/program.hpp"
#include "judge/program/host/host.hpp"
#include "judge/program/run/warm_box.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {

class Worker {
 public:
  // The host and the program must outlive the worker.
  Worker(const Host& host, const Program& program) : host_(host), program_(program) {}

  // Runs the program to its end. Throws Error for a fault of the host, Overdue under a Deadline,
  // and cli::Interrupted.
  RunResult run(const Job& job);

  // These do the same in two steps, so that two workers can run at once and talk. A run that is
  // never waited for is killed at the next start.
  void start(const Job& job, const std::optional<Connection>& connection = {});
  RunResult wait();

  // Returns the folder in which the program starts, as the program sees it.
  std::string scratch_folder() { return box().scratch_folder(); }

  // These return what the last run left in that folder, or in a folder inside it.
  std::optional<Data> left_file(const std::string& name) const;
  bool left_link(const std::string& name) const { return has_files() && box_->left_link(name); }
  FileSet left_files(const std::string& folder = "") const;

  const Program& program() const { return program_; }
  bool has_run_warm() const { return has_run_warm_; }  // This is about the last run.

 private:
  Box& box(std::vector<std::filesystem::path> lent = {});
  bool has_files() const { return box_ && !has_run_warm_; }

  const Host& host_;
  const Program& program_;
  std::optional<Box> box_;
  WarmBox warm_box_{host_, program_};
  bool has_run_warm_ = false;
  RunLimits limits_;
  Session session_ = Session::Own;
  bool running_ = false;
};

}  // namespace joink::judge
