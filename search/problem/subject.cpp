#include "search/problem/subject.hpp"

#include <utility>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/runs/submission_build.hpp"

namespace joink::search {
namespace {

judge::Program compile_submission(const judge::Host& host, const judge::Package& package,
                                  const judge::Submission& submission) {
  judge::Build build = judge::build_submission(host, package, submission.sources);
  if (build.verdict == judge::Verdict::Accepted) return std::move(build.program);
  const bool refused = build.verdict == judge::Verdict::CompileError;
  throw CannotSearch(escape(submission.name) + (refused ? " does not compile:\n" : ": ") +
                     escape_lines(trim(build.message)));
}

class ProblemExaminer : public Examiner {
 public:
  ProblemExaminer(const judge::Host& host, const Problem& problem, const judge::Program& program)
      : problem_(problem), submission_(host, program, problem.limits()) {}

  Validation validate(const std::string& input) override {
    return problem_.validate(input, Start::Warm);
  }
  std::optional<std::string> answer(const std::string& input) override {
    return problem_.answer(input);
  }
  // A timeout always comes from a fresh run, and is dear to repeat.
  Observation examine(const std::string& input) override {
    if (!judge::suits_warm_run(input.size())) return examine_afresh(input);
    Observation observation = problem_.examine(submission_, input, Start::Warm);
    const std::optional<Failure>& failure = observation.failure;
    if (!failure || failure->result.verdict != judge::Verdict::TimeLimit) {
      observation.start = Start::Warm;
    }
    return observation;
  }

  Validation validate_afresh(const std::string& input) override { return problem_.validate(input); }
  Observation examine_afresh(const std::string& input) override {
    return problem_.examine(submission_, input, Start::Fresh);
  }

 private:
  const Problem& problem_;
  judge::SubmissionWorker submission_;
};

}  // namespace

std::vector<std::unique_ptr<Examiner>> examiners_for(const judge::Host& host,
                                                     const Problem& problem,
                                                     const judge::Program& program) {
  std::vector<std::unique_ptr<Examiner>> examiners(host.settings().jobs_within(problem.limits()));
  for (std::unique_ptr<Examiner>& examiner : examiners) {
    examiner = std::make_unique<ProblemExaminer>(host, problem, program);
  }
  return examiners;
}

Subject::Subject(const judge::Host& host, Problem& problem, const judge::Submission& submission)
    : Subject(host, problem, submission, compile_submission(host, problem.package(), submission)) {}

Subject::Subject(const judge::Host& host, Problem& problem, const judge::Submission& submission,
                 judge::Program built)
    : name(submission.name),
      files(submission.sources.files),
      program(std::move(built)),
      gate(examiners_for(host, problem, program)) {
  problem.start_afresh();
}

}  // namespace joink::search
