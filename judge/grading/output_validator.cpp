#include "judge/grading/output_validator.hpp"

#include "judge/grading/award.hpp"
#include "judge/package/test_data.hpp"

namespace joink::judge {

OutputValidator::OutputValidator(const Host& host, const Metadata& metadata,
                                 const CompiledValidators& validators)
    : metadata_(metadata) {
  for (const CompiledValidator& validator : validators) {
    checkers_.emplace_back(host, metadata, validator);
  }
}

TestResult OutputValidator::judge(SubmissionWorker& submission, const TestCase& test,
                                  const TestScoring& scoring) {
  return submission.judge(test, [&](const Data& output) { return check(test, output, scoring); });
}

TestResult OutputValidator::check(const TestCase& test, const Data& output,
                                  const TestScoring& scoring) {
  if (!checkers_.empty()) return conclude(rule(test, output), test, scoring);
  const auto difference = compare(output, test.answer, comparison_for(metadata_, *test.arguments));
  if (difference) {
    return {.verdict = Verdict::WrongAnswer, .message = *difference, .judge_message = *difference};
  }
  if (scoring.kind == ScoreSource::Validator) {
    throw Error("the group needs a max_score or a validator");
  }
  return {.verdict = Verdict::Accepted, .score = scoring.points};
}

// Every validator must accept. If several give a score, the last one counts.
Ruling OutputValidator::rule(const TestCase& test, const Data& output) {
  Ruling ruling;
  for (Checker& checker : checkers_) {
    Ruling next = checker.check(test, output);
    if (!next.accepts()) return next;
    if (next.gives_score() || !ruling.gives_score()) ruling = std::move(next);
  }
  return ruling;
}

TestResult OutputValidator::conclude(Ruling ruling, const TestCase& test,
                                     const TestScoring& scoring) {
  // Where a test is all or nothing, testlib's points must reach those that the jury's answer earns.
  if (ruling.protocol == Protocol::Testlib && ruling.points && !allows_partial_score(scoring)) {
    const std::optional<double> full = rule(test, test.answer).points;
    if (!full || *ruling.points * rounding_slack < *full)
      ruling.result.verdict = Verdict::WrongAnswer;
  }
  return award(std::move(ruling), metadata_, scoring);
}

}  // namespace joink::judge
