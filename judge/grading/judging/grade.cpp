#include "judge/grading/judging/grade.hpp"

#include <algorithm>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "judge/grading/judging/included_tests.hpp"
#include "judge/grading/judging/kept_results.hpp"
#include "judge/grading/judging/output_validator.hpp"
#include "judge/grading/judging/result_keys.hpp"
#include "judge/grading/judging/schedule.hpp"
#include "judge/grading/judging/static_validation.hpp"
#include "judge/grading/judging/submitted_answers.hpp"
#include "judge/grading/runs/submission_build.hpp"
#include "judge/grading/scoring/group_scores.hpp"
#include "judge/grading/scoring/slip.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/run/file_io_hint.hpp"

namespace joink::judge {
namespace {

// A submission is a program, or for a submit-answer problem it may be the answers themselves.
struct Prepared {
  FileSet sources;
  Program program;
  SubmittedAnswers answers;
  std::unique_ptr<KeptResults> kept;
  std::unique_ptr<IncludedResults> included;
};

// Each thread keeps these between its tasks.
struct ThreadWorkers {
  OutputValidator validator;
  Aggregator aggregator;
  std::optional<SubmissionWorker> submission;
};

// Threads write only the results of their own tasks, and the schedule orders the rest.
class Judging {
 public:
  Judging(const Host& host, const Package& package, const std::vector<Submission>& submissions,
          const RunLimits& limits, std::vector<SubmissionResult>& results)
      : host_(host),
        package_(package),
        submissions_(submissions),
        limits_(limits),
        results_(results) {}

  void work(const cli::OnProgress& on_progress) try {
    ThreadWorkers workers{.validator = OutputValidator(host_, package_.metadata, validators_),
                          .aggregator = grader_ ? Aggregator(host_, *grader_) : Aggregator()};
    std::optional<Task> previous;
    while (const std::optional<Task> task = schedule_.take(previous)) {
      cli::throw_if_interrupted();
      const std::size_t index = task->submission;
      if (previous && previous->submission != index) workers.submission.reset();
      if (on_progress) {
        on_progress(schedule_.steps_done(), schedule_.steps(), submissions_[index].name);
      }
      const std::size_t next_test =
          task->test ? judge(workers, index, *task->test) : prepare(index);
      if (schedule_.finish(*task, next_test)) finish(workers, index);
      previous = task;
    }
  } catch (...) {
    schedule_.abandon();
    throw;
  }

 private:
  std::optional<Program> compiled(const std::optional<Validator>& program) const {
    if (!program) return std::nullopt;
    return program_of(build_jury_program(host_, package_.metadata, program->sources), *program,
                      "program");
  }

  // Returns the first test to run.
  std::size_t prepare(std::size_t index) {
    SubmissionResult& result = results_[index];
    Build build = try_to_build(index);
    cli::throw_if_interrupted();
    result.language = build.language;
    result.verdict = build.verdict;
    result.message = build.verdict == Verdict::Accepted ? "" : build.message;
    if (build.verdict != Verdict::Accepted) return package_.tests.size();
    result.tests.resize(package_.tests.size());
    Prepared& prepared = prepared_[index];
    prepared.program = std::move(build.program);
    prepared.included = std::make_unique<IncludedResults>(originals_, scoring_);
    if (submissions_[index].may_reuse_results) {
      prepared.kept =
          std::make_unique<KeptResults>(host_, digest_of_judging(prepared), limits_.time);
    }
    return 0;
  }

  std::string digest_of_judging(const Prepared& submission) const {
    return digest_of(digest_of_program(submission.program),
                     digest_of_conditions(limits_, host_.settings().io), validators_digest_);
  }

  Build try_to_build(std::size_t index) try {
    const Sources& unloaded = submissions_[index].sources;
    const bool may_be_answers = package_.metadata.submit_answer;
    const Sources sources = may_be_answers ? load_answer_files(unloaded) : load(unloaded);
    if (auto build = may_be_answers ? take_answers(index, sources.files) : std::nullopt) {
      return *build;
    }
    prepared_[index].sources = sources.files;
    Build build = build_submission(host_, package_, sources);
    if (static_validator_ && build.verdict == Verdict::Accepted) {
      results_[index].static_tests =
          validate_statically(host_, package_, *static_validator_, build,
                              language_code(host_, package_.metadata, sources));
    }
    return build;
  } catch (const std::runtime_error& fault) {
    return {.verdict = Verdict::JudgeError, .message = fault.what()};
  }

  // Returns nothing if no file answers a test, since the files may then be a program that does.
  std::optional<Build> take_answers(std::size_t index, const FileSet& files) try {
    prepared_[index].answers = match_answers(package_, files);
    if (prepared_[index].answers.empty()) return std::nullopt;
    const std::optional<std::string> excess = excess_of_code(package_.metadata, files);
    return Build{excess ? Verdict::CompileError : Verdict::Accepted, "answers",
                 excess.value_or("")};
  } catch (const InputError& mismatch) {
    return Build{Verdict::CompileError, "answers", mismatch.what()};
  }

  // Returns the first test that is still needed.
  std::size_t judge(ThreadWorkers& workers, std::size_t index, std::size_t test) {
    TestResult result = try_to_judge(workers, prepared_[index], test);
    // The signal may have reached the programs too, and their end is then nobody's fault.
    cli::throw_if_interrupted();
    const bool deadlocked = result.verdict == Verdict::JudgeError && result.cut_short;
    if (deadlocked && submissions_[index].is_meant_to_be_slow) result.verdict = Verdict::TimeLimit;
    const Verdict verdict = result.verdict;
    results_[index].tests[test] = std::move(result);
    return test_after(scoring_, test, verdict, submissions_[index].stop);
  }

  TestResult try_to_judge(ThreadWorkers& workers, const Prepared& submission,
                          std::size_t index) try {
    if (!submission.answers.empty()) return check_answer(workers, submission.answers, index);
    const Test& test = package_.tests[index];
    const TestScoring& scoring = scoring_[index];
    const auto run = [&] {
      return submission.included->share_or(index, [&] {
        if (!workers.submission) workers.submission.emplace(host_, submission.program, limits_);
        return workers.validator.judge(*workers.submission, load_test_case(package_, test),
                                       scoring);
      });
    };
    const auto digest_test = [&] {
      return digest_of(digest_of_test(host_, package_, test, {".in", ".ans"}), scoring.kind,
                       scoring.points, scoring.may_be_negative);
    };
    return submission.kept ? submission.kept->reuse_or(digest_test, run) : run();
  } catch (const std::runtime_error& fault) {
    return {.verdict = Verdict::JudgeError, .message = fault.what()};
  }

  TestResult check_answer(ThreadWorkers& workers, const SubmittedAnswers& answers,
                          std::size_t index) const {
    const Test& test = package_.tests[index];
    if (const auto answer = answers.find(index); answer != answers.end()) {
      return workers.validator.check(load_test_case(package_, test), answer->second,
                                     scoring_[index]);
    }
    if (test.name.starts_with("sample/")) {
      return {.verdict = Verdict::Accepted, .message = "a sample needs no answer"};
    }
    return {.verdict = Verdict::WrongAnswer, .message = "no file answers this test"};
  }

  void finish(ThreadWorkers& workers, std::size_t index) {
    SubmissionResult& result = results_[index];
    const Prepared prepared = std::exchange(prepared_[index], {});
    add_up(package_, submissions_[index].stop, workers.aggregator, result);
    result.hint = hint_for(prepared, result);
    result.unfinished = false;
  }

  // Only a submission that passes no test gets a hint about its way of reading and writing.
  std::string hint_for(const Prepared& submission, const SubmissionResult& result) const try {
    const std::optional<std::size_t> failure = result.first_failure();
    if (!failure || result.verdict == Verdict::JudgeError) return "";
    std::string rounding =
        tolerance_hint(package_, package_.tests[*failure], result.tests[*failure]);
    if (!rounding.empty() ||
        std::ranges::count(result.tests, Verdict::Accepted, &TestResult::verdict) > 0) {
      return rounding;
    }
    const Test& first = package_.tests.front();
    const Data no_secret = first.name.starts_with("sample/")
                               ? read_test_file(package_, first, ".in")
                               : Data("1\n1\n1\n");
    const auto beside_others = host_.machine_lock().shared();
    Worker worker(host_, submission.program);
    const std::string hint = io_hint(submission.sources, host_.settings().io,
                                     trial_run(worker, {.input = no_secret, .limits = limits_}));
    return hint.empty() ? likely_slip(package_, package_.tests[*failure], result.tests[*failure])
                        : hint;
  } catch (const std::runtime_error&) {
    return "";  // The verdict stands without a hint.
  }

  const Host& host_;
  const Package& package_;
  const std::vector<Submission>& submissions_;
  const RunLimits& limits_;
  std::vector<SubmissionResult>& results_;
  CompiledValidators validators_ = compile_output_validators(host_, package_);
  std::string validators_digest_ = digest_of_validators(validators_, package_.metadata);
  std::optional<Program> grader_ = compiled(package_.grader);
  std::optional<Program> static_validator_ = compiled(package_.static_validator);
  std::vector<TestScoring> scoring_ = scoring_of_tests(package_);
  Originals originals_ = find_included_tests(package_, scoring_);
  std::vector<Prepared> prepared_ = std::vector<Prepared>(submissions_.size());
  Schedule schedule_{submissions_.size(), package_.tests.size()};
};

}  // namespace

std::vector<SubmissionResult> grade(const Host& host, const Package& package,
                                    const std::vector<Submission>& submissions,
                                    const RunLimits& limits, const cli::OnProgress& on_progress) {
  std::vector<SubmissionResult> results =
      grade_until_interrupted(host, package, submissions, limits, on_progress);
  cli::throw_if_interrupted();
  return results;
}

std::vector<SubmissionResult> grade_until_interrupted(const Host& host, const Package& package,
                                                      const std::vector<Submission>& submissions,
                                                      const RunLimits& limits,
                                                      const cli::OnProgress& on_progress) {
  std::vector<SubmissionResult> results;
  results.reserve(submissions.size());
  for (const Submission& submission : submissions) {
    results.push_back(unfinished_result(submission.name));
  }
  if (on_progress) on_progress(0, 1, "preparing");
  try {
    Judging judging(host, package, submissions, limits, results);
    const std::size_t most = submissions.size() * std::max<std::size_t>(package.tests.size(), 1);
    on_threads(std::min<std::size_t>(host.settings().jobs_within(limits), most),
               [&](const std::atomic<bool>&) { judging.work(on_progress); });
  } catch (const cli::Interrupted&) {
    for (SubmissionResult& result : results) {
      if (!result.unfinished) continue;
      std::vector<TestResult> finished_tests = std::move(result.tests);
      result = unfinished_result(result.name);
      result.tests = std::move(finished_tests);
    }
  }
  return results;
}

}  // namespace joink::judge
