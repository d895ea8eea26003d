#include "judge/grading/judging/static_validation.hpp"

#include "judge/grading/runs/validators.hpp"
#include "judge/grading/scoring/test_scoring.hpp"

namespace joink::judge {

std::map<std::string, TestResult> validate_statically(const Host& host, const Package& package,
                                                      const Program& validator,
                                                      const Build& submission,
                                                      const std::string& language) {
  std::map<std::string, TestResult> results;
  Worker worker(host, validator);
  for (const Group* group : package.root.flattened()) {
    const std::optional<StaticValidation>& test = group->scoring.static_validation;
    if (!test) continue;
    Job job{
        .arguments = {language, submission.entry, worker.scratch_folder() + "/" + feedback_folder},
        .files = submission.program.files,
        .folders = {feedback_folder},
        .limits = package.metadata.validator_limits,
        .verdict_statuses = {validator_accepts, validator_rejects}};
    job.arguments.insert(job.arguments.end(), test->arguments.begin(), test->arguments.end());
    // The test has a maximum of its own, even in a group that has none.
    const ScoreSource source = group->scoring.source;
    const TestScoring scoring{
        .kind = source == ScoreSource::Validator || source == ScoreSource::Share ? ScoreSource::UpTo
                                                                                 : source,
        .points = test->points};
    try {
      results[group->name] = result_of(read_ruling(Protocol::Icpc, worker.run(job), worker),
                                       package.metadata, scoring);
    } catch (const Error& fault) {
      results[group->name] = {.verdict = Verdict::JudgeError, .message = fault.what()};
    }
  }
  return results;
}

}  // namespace joink::judge
