#include "judge/grading/submission_worker.hpp"

#include "judge/program/file_io.hpp"

namespace joink::judge {
namespace {

// Other jobs may be to blame for a run that ended by itself just over the limit, and for one that
// missed the deadline while it wanted the CPU.
bool is_borderline(const RunResult& run) {
  const Termination& end = run.termination;
  if (verdict_of(run) != Verdict::TimeLimit) return false;
  if (end.stopped == StopReason::Deadline) return end.usage.cpu > run.limits.time / 10;
  return end.stopped == StopReason::None && end.usage.cpu < run.limits.time * 1.25;
}

}  // namespace

TestResult SubmissionWorker::judge(const TestCase& test, const OutputCheck& check) {
  const Job job{.arguments = test.arguments->submission,
                .input = test.input,
                .data_files = test.files,
                .limits = limits_};
  FileIo io = host_.settings().io;
  if (!test.arguments->input_file.empty()) io.input_files.push_back(test.arguments->input_file);
  if (!test.arguments->output_file.empty()) io.output_files.push_back(test.arguments->output_file);
  auto beside_others = host_.machine_lock().shared();
  RunResult run = run_with_file_io(worker_, job, io);
  if (is_borderline(run)) {
    beside_others.unlock();
    const auto alone = host_.machine_lock().exclusive();
    run = run_with_file_io(worker_, job, io);
  }

  const Verdict verdict = verdict_of(run);
  TestResult result = verdict == Verdict::Accepted
                          ? check(run.out)
                          : TestResult{.verdict = verdict, .message = describe_termination(run)};
  result.usage = run.termination.usage;
  result.cut_short = run.was_stopped_for_time();
  if (is_failure(result.verdict)) {
    result.out = run.out.head(TestResult::max_excerpt);
    result.err = run.err.tail(TestResult::max_excerpt);  // A runtime explains a crash at the end.
  }
  return result;
}

}  // namespace joink::judge
