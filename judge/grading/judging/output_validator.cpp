#include "judge/grading/judging/output_validator.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "judge/grading/scoring/near_miss.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/package/model/test_data.hpp"

namespace joink::judge {
namespace {

Usage most_of(const Usage& one, const Usage& other) {
  return {std::max(one.cpu, other.cpu), std::max(one.wall, other.wall),
          std::max(one.memory_bytes, other.memory_bytes)};
}

TestResult deadlock_in(const Metadata& metadata) {
  return {.verdict = metadata.policies.deadlock_verdict,
          .message =
              "the submission and the validator are waiting for each other; "
              "did one of them not flush its output, or not read its input?"};
}

}  // namespace

OutputValidator::OutputValidator(const Host& host, const Metadata& metadata,
                                 const CompiledValidators& validators)
    : metadata_(metadata) {
  for (const CompiledValidator& validator : validators) {
    if (metadata.interactive && !interactor_) {
      interactor_.emplace(host, metadata, validator);
    } else {
      checkers_.emplace_back(host, metadata, validator);
    }
  }
}

TestResult OutputValidator::judge(SubmissionWorker& submission, const TestCase& test,
                                  const TestScoring& scoring) {
  if (!interactor_ && checkers_.empty()) {
    if (metadata_.interactive || metadata_.passes > 1) {
      throw Error("an interactive or multi-pass problem needs an output validator of its own");
    }
    return submission.judge(
        test, [&](const Data& output) { return check(test, output, scoring); },
        metadata_.policies.accepts_near_misses);
  }
  TestResult result = run_passes(submission, {test, scoring});
  if (interactor_ && is_failure(result.verdict)) {
    result.dialogue = dialogue_of_failure(submission, test, scoring);
  }
  return result;
}

TestResult OutputValidator::take_down(SubmissionWorker& solution, const TestCase& test,
                                      Data& answer) {
  const Conversation talk = solution.talk(test, interactor_->as_interactor(test, {}), nullptr);
  answer = interactor_->left_output();
  if (talk.ruling) return talk.ruling->result;
  return talk.deadlocked ? deadlock_in(metadata_) : solution.failure_of(talk.submission);
}

TestResult OutputValidator::check(const TestCase& test, const Data& output,
                                  const TestScoring& scoring) {
  if (!checkers_.empty()) return final_result(rule(test, output), test, scoring);
  const Comparison how = comparison_for(metadata_, *test.arguments);
  const auto difference = compare(output, test.answer, how);
  const bool is_excused = difference && metadata_.policies.accepts_near_misses &&
                          output.size() <= Data::large_size &&
                          is_near_miss(output.bytes(), test.answer.bytes(), how);
  if (difference && !is_excused) {
    return {.verdict = Verdict::WrongAnswer, .message = *difference, .judge_message = *difference};
  }
  if (scoring.kind == ScoreSource::Validator) {
    throw Error("the group needs a max_score or a validator");
  }
  return {.verdict = Verdict::Accepted, .score = scoring.points};
}

// The limits hold for each pass, so the usage is that of the pass that used the most.
TestResult OutputValidator::run_passes(SubmissionWorker& submission, Pass pass) {
  const auto check_pass = [&](const Data& output) {
    if (pass.transcript != nullptr) {
      pass.transcript->record('<', pass.test.input.bytes());
      pass.transcript->record('>', output.bytes());
      pass.transcript->end_pass();
    }
    return end_pass(rule(pass.test, output, pass.feedback), pass);
  };
  Usage peak;
  std::string judge_message;
  for (int number = 1;; ++number) {
    TestResult result =
        interactor_ ? interact(submission, pass) : submission.judge(pass.test, check_pass);
    result.usage = peak = most_of(peak, result.usage);
    if (result.judge_message.empty()) result.judge_message = judge_message;
    judge_message = result.judge_message;
    if (metadata_.passes > 1 && is_failure(result.verdict)) {
      result.message =
          fmt::format("in pass {}{}{}", number, result.message.empty() ? "" : ": ", result.message);
    }
    if (pass.number == number) return result;
  }
}

TestResult OutputValidator::interact(SubmissionWorker& submission, Pass& pass) {
  Conversation talk = submission.talk(
      pass.test, interactor_->as_interactor(pass.test, pass.feedback), pass.transcript);
  RunResult& run = talk.submission;
  TestResult result;
  if (talk.ruling) {
    // A rejected submission may run on for a while, but that time says nothing about it.
    run.termination.usage.cpu = std::min(run.termination.usage.cpu, run.limits.time);
    if (talk.ruling->accepts() && !checkers_.empty()) {
      talk.ruling = rule(pass.test, interactor_->left_output(), {}, std::move(*talk.ruling));
    }
    result = end_pass(std::move(*talk.ruling), pass);
  } else {
    result = talk.deadlocked ? deadlock_in(metadata_) : submission.failure_of(run);
    result.judge_message = std::move(talk.judge_message);
  }
  return SubmissionWorker::with_details(std::move(result), run);
}

// Listening in slows a conversation down, so that is done only in a second run of a failed test.
// If that run goes another way, it shows nothing of the failure and is dropped.
std::string OutputValidator::dialogue_of_failure(SubmissionWorker& submission, const TestCase& test,
                                                 const TestScoring& scoring) {
  Transcript transcript;
  try {
    if (is_failure(run_passes(submission, {test, scoring, &transcript}).verdict)) {
      return transcript.text();
    }
  } catch (const Error&) {
    transcript.end_pass();
  }
  return transcript.has_broken_off() ? transcript.text() : "";
}

// Every checker runs, so that no fault is hidden, and the first rejection counts. If several give a
// score, the last one counts, and if none does, then that of `ruling` stands.
Ruling OutputValidator::rule(const TestCase& test, const Data& output, const FileSet& feedback,
                             Ruling ruling) {
  std::optional<Ruling> rejection;
  for (Checker& checker : checkers_) {
    Ruling next = checker.check(test, output, feedback);
    if (!next.accepts()) {
      if (!rejection) rejection = std::move(next);
    } else if (ruling.score_fault.empty() && !ruling.next_input &&
               (next.gives_score() || next.next_input || !ruling.gives_score())) {
      ruling = std::move(next);
    }
  }
  return std::move(rejection).value_or(std::move(ruling));
}

TestResult OutputValidator::end_pass(Ruling ruling, Pass& pass) {
  if (!ruling.next_input) return final_result(std::move(ruling), pass.test, pass.scoring);
  if (!ruling.accepts()) throw Error("the output validator wrote nextpass.in, but did not accept");
  if (pass.number >= metadata_.passes) {
    throw Error(fmt::format(
        "the output validator wrote nextpass.in, but the problem allows only {}",
        metadata_.passes == 1 ? "one pass" : fmt::format("{} passes", metadata_.passes)));
  }
  ++pass.number;
  pass.test.input = std::move(*ruling.next_input);
  pass.feedback = std::move(ruling.feedback);
  return std::move(ruling.result);
}

TestResult OutputValidator::final_result(Ruling ruling, const TestCase& test,
                                         const TestScoring& scoring) {
  // Where a test is all or nothing, testlib's points must reach those that the jury's answer earns.
  // An interactor alone cannot be asked for those.
  if (ruling.protocol == Protocol::Testlib && ruling.points && !allows_partial_score(scoring)) {
    const std::optional<double> full =
        checkers_.empty() ? std::max(scoring.points, 1.0) : rule(test, test.answer).points;
    if (!full || *ruling.points * rounding_slack < *full) {
      ruling.result.verdict = Verdict::WrongAnswer;
    }
  }
  return result_of(std::move(ruling), metadata_, scoring);
}

}  // namespace joink::judge
