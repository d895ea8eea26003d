#include "judge/program/worker.hpp"

#include <algorithm>
#include <utility>

namespace joink::judge {

RunResult Worker::run(const Job& job) {
  start(job);
  return wait();
}

void Worker::start(const Job& job, const std::optional<Connection>& connection) try {
  limits_ = job.limits;
  box().start(program_.command.fill(box().program_folder(), limits_), job, connection);
  running_ = true;
} catch (...) {
  box_.reset();
  throw;
}

RunResult Worker::wait() try {
  running_ = false;
  RunResult run = box_->wait();
  const Termination& end = run.termination;
  if (end.stopped == StopReason::None && (end.signal != 0 || end.exit_status != 0)) {
    run.reported_out_of_memory = std::ranges::any_of(
        program_.out_of_memory, [&](const std::string& sign) { return run.err.contains(sign); });
  }
  return run;
} catch (const CannotStart& error) {
  // Only a file that the user supplied as an executable is to blame for being malformed.
  if (!program_.is_ready_made || !error.is_malformed()) throw;
  return {.termination = {.start_error = error.code}, .limits = limits_};
} catch (...) {
  box_.reset();
  throw;
}

std::optional<Data> Worker::left_file(const std::string& name) const {
  return box_ ? box_->left_file(name) : std::nullopt;
}

FileSet Worker::left_files(const std::string& folder) const {
  return box_ ? box_->left_files(folder) : FileSet();
}

Box& Worker::box() {
  if (std::exchange(running_, false)) box_.reset();
  if (!box_) box_.emplace(host_.sandbox(), program_.view, program_.files, program_.own_files);
  return *box_;
}

}  // namespace joink::judge
