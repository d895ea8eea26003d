#include "judge/grading/runs/submission_worker.hpp"

#include "judge/program/run/diagnosis.hpp"
#include "judge/program/run/file_io.hpp"

namespace joink::judge {
namespace {

// Jobs share caches and cores, so others may be to blame for a run that ends just over the limit.
bool is_borderline(const RunResult& run) {
  return verdict_of(run) == Verdict::TimeLimit && run.termination.stopped == StopReason::None &&
         run.termination.usage.cpu < run.limits.time * borderline_factor;
}

bool is_borderline(const Conversation& conversation) {
  return !conversation.ruling && is_borderline(conversation.submission);
}

// Makes the attempt beside the other jobs, and again alone if its outcome is borderline.
template <class Attempt>
auto attempt_fairly(MachineLock& machine, std::shared_lock<std::shared_mutex>& beside_others,
                    Attempt attempt) {
  auto outcome = attempt();
  if (!is_borderline(outcome)) return outcome;
  beside_others.unlock();
  const auto alone = machine.exclusive();
  return attempt();
}

}  // namespace

TestResult SubmissionWorker::judge(const TestCase& test, const OutputCheck& check,
                                   bool any_status) {
  Job job = job_for(test);
  job.input = test.input;
  FileIo io = host_.settings().io;
  if (!test.arguments->input_file.empty()) io.input_files.push_back(test.arguments->input_file);
  if (!test.arguments->output_file.empty()) io.output_files.push_back(test.arguments->output_file);
  auto beside_others = host_.machine_lock().shared();
  const RunResult run = attempt_fairly(host_.machine_lock(), beside_others,
                                       [&] { return run_with_file_io(worker_, job, io); });
  if (any_status && verdict_of(run) == Verdict::RunTimeError && run.termination.signal == 0) {
    TestResult result = check(run.out);
    if (result.verdict == Verdict::Accepted) return with_details(std::move(result), run);
  }
  return with_details(verdict_of(run) == Verdict::Accepted ? check(run.out) : failure_of(run), run);
}

Conversation SubmissionWorker::talk(const TestCase& test, const Interactor& interactor,
                                    Transcript* transcript) {
  const Speaker submission{worker_, job_for(test)};
  auto beside_others = host_.machine_lock().shared();
  if (transcript != nullptr) return converse(submission, interactor, transcript);
  return attempt_fairly(host_.machine_lock(), beside_others,
                        [&] { return converse(submission, interactor); });
}

TestResult SubmissionWorker::with_details(TestResult result, const RunResult& run) {
  result.usage = run.termination.usage;
  result.cut_short = result.verdict != Verdict::WrongAnswer && run.was_stopped_for_time();
  if (is_failure(result.verdict)) {
    result.out = run.out.head(TestResult::max_excerpt);
    result.err = run.err.tail(TestResult::max_excerpt);  // A runtime explains a crash at the end.
  }
  return result;
}

TestResult SubmissionWorker::failure_of(const RunResult& run) const {
  TestResult result{.verdict = verdict_of(run), .message = describe_termination(run)};
  if (result.verdict == Verdict::RunTimeError) {
    result.message = with_diagnosis(result.message, run.err, worker_.program());
  }
  return result;
}

Job SubmissionWorker::job_for(const TestCase& test) const {
  return {.arguments = test.arguments->submission,
          .data_files = test.files,
          .starts_among_files = !test.files.empty(),
          .limits = limits_,
          .may_run_warm = test.may_run_warm};
}

}  // namespace joink::judge
