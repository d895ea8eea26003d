#include "judge/program/run/worker.hpp"

#include <algorithm>
#include <utility>

#include "judge/program/run/deadline.hpp"

namespace joink::judge {

RunResult Worker::run(const Job& job) {
  if (std::optional<RunResult> warm = job.may_run_warm ? warm_box_.run(job) : std::nullopt) {
    has_run_warm_ = true;
    return std::move(*warm);
  }
  start(job);
  const auto deadline = program_.jurys_name.empty() ? std::nullopt : Deadline::for_next_run();
  if (deadline && !box_->ends_by(*deadline)) {
    box_.reset();
    throw Overdue(program_.jurys_name);
  }
  RunResult fresh = wait();
  warm_box_.compare(job, fresh);
  return fresh;
}

void Worker::start(const Job& job, const std::optional<Connection>& connection) try {
  limits_ = job.limits;
  has_run_warm_ = false;
  // Files are lent to a sandbox when it is made, and no later run may see them.
  std::vector<std::filesystem::path> lent;
  if (host_.sandbox().isolated()) lent = files_to_lend(job);
  const Session session = connection ? Session::Shared : Session::Own;
  if (std::exchange(session_, session) != session) box_.reset();
  if (box_ && (box_->has_lent_files() || !lent.empty())) box_.reset();
  Box& ready = box(std::move(lent));
  ready.start(program_.command.fill(ready.program_folder(), limits_), job, connection);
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
  return has_files() ? box_->left_file(name) : std::nullopt;
}

FileSet Worker::left_files(const std::string& folder) const {
  return has_files() ? box_->left_files(folder) : FileSet();
}

Box& Worker::box(std::vector<std::filesystem::path> lent) {
  if (std::exchange(running_, false)) box_.reset();
  if (box_) return *box_;
  View view = program_.view;
  view.lent = std::move(lent);
  view.session = session_;
  box_.emplace(host_.sandbox(), view, program_.files, program_.own_files);
  return *box_;
}

}  // namespace joink::judge
