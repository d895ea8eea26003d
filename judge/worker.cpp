#include "judge/worker.hpp"

#include "judge/sandbox/assess.hpp"

namespace joink::judge {
namespace {

// It ended by itself just over the limit, or it missed the deadline while it wanted the CPU.
bool is_borderline(const Ending& ending, const RunLimits& limits) {
  if (ending.stopped == Stopped::Deadline) return ending.usage.cpu > limits.time / 10;
  return ending.stopped == Stopped::No && ending.usage.cpu < limits.time * 1.25;
}

}  // namespace

Worker::Worker(const Host& host, const Program& program)
    : io_(host.settings().io),
      command_(program.command),
      out_of_memory_(program.out_of_memory),
      came_ready_(program.came_ready),
      box_(host.sandbox(), program.view, program.files) {
  if (io_.input_argument && io_.input_files.empty()) io_.input_files = {"input.txt"};
}

Run Worker::run(std::string_view input, const RunLimits& limits,
                const std::vector<std::string>& arguments) try {
  Job job{
      .command = command_.fill(box_.program_folder(), limits), .input = input, .limits = limits};
  for (const std::string& name : io_.input_files) job.files[name].bytes = input;
  for (const std::filesystem::path name : io_.output_files) {
    if (name.has_parent_path()) job.files[name.parent_path() / ".keep"];  // Which makes its folder.
  }
  if (io_.input_argument) job.command.push_back(io_.input_files.front());
  job.command.insert(job.command.end(), arguments.begin(), arguments.end());

  Finished finished = box_.run(job);
  for (const std::string& name : io_.output_files) {
    std::optional<std::string> written = box_.left_file(name);
    if (!written) continue;
    finished.out = std::move(*written);
    // A runtime that ignores SIGXFSZ carries on with the file cut short.
    if (std::ssize(finished.out) > limits.output_bytes()) finished.ending.stopped = Stopped::Output;
    break;
  }
  Assessment assessment = assess(finished, limits, out_of_memory_);
  return {.verdict = assessment.verdict,
          .reason = std::move(assessment.reason),
          .out = std::move(finished.out),
          .err = std::move(finished.err),
          .usage = finished.ending.usage,
          .cut_short = finished.ending.stopped == Stopped::Time ||
                       finished.ending.stopped == Stopped::Deadline,
          .borderline =
              assessment.verdict == Verdict::TimeLimit && is_borderline(finished.ending, limits)};
} catch (const CannotStart& error) {
  if (!came_ready_ || !error.malformed) throw;
  return {.verdict = Verdict::RunTimeError, .reason = "it is no executable for this machine"};
}

}  // namespace joink::judge
