#include "packager/export/submissions.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/jury/example_submissions.hpp"
#include "judge/program/compile/language_of.hpp"

namespace joink::packager {
namespace {

using judge::Verdict;

bool must_be_accepted(const judge::Expectation& rule) {
  return !rule.tests && rule.permitted == judge::Verdicts{Verdict::Accepted};
}

bool may_be_too_slow(const judge::Expectation& rule) {
  return rule.permitted.contains(Verdict::TimeLimit) && rule.required.empty();
}

// Returns why no export can hold the submission, or nothing if one can.
std::string obstacle_to(const judge::ExampleSubmission& example,
                        const judge::SubmissionResult& result) {
  const std::vector<judge::Expectation>& rules = example.expectations;
  const bool is_accepted = std::ranges::any_of(rules, must_be_accepted);
  if (result.verdict == Verdict::CompileError) return "it does not compile";
  if (result.tests.empty() && (result.language.empty() || !is_accepted)) {
    return "it could not be run here, so its verdict is not known";
  }
  if (!is_accepted && std::ranges::any_of(rules, may_be_too_slow)) {
    return "it may or may not be too slow, so it has no one verdict";
  }
  if (!std::ranges::all_of(rules, &std::string::empty, &judge::Expectation::entry)) {
    return "it needs the entrypoint of submissions.yaml";
  }
  return "";
}

void add_earnings(const judge::Package& package, const judge::SubmissionResult& result,
                  const std::vector<std::size_t>& order, ExportedSubmission& submission) {
  if (result.tests.empty()) return;
  const std::vector<judge::TestScoring> scoring = scoring_of_tests(package);
  for (const std::size_t index : order) {
    const judge::TestResult& test = result.tests[index];
    const bool is_partly_scored = test.verdict == Verdict::Accepted &&
                                  !package.metadata.custom_scores &&
                                  test.score < scoring[index].points - 1e-6;
    if (!is_partly_scored && !is_failure(test.verdict)) continue;
    const bool has_crashed =
        test.verdict == Verdict::MemoryLimit || test.verdict == Verdict::OutputLimit;
    const Verdict failure = is_partly_scored ? Verdict::WrongAnswer
                            : has_crashed    ? Verdict::RunTimeError
                                             : test.verdict;
    if (submission.failures.empty()) submission.first_failure = failure;
    submission.failures.insert(failure);
    submission.has_partly_scored_test |= is_partly_scored;
  }
  submission.has_partial_score =
      result.total && result.total->score > 0 && result.total->score != result.total->max_score;
  if (submission.has_partial_score && result.total->max_score && submission.failures.empty()) {
    submission.has_partly_scored_test = true;
  }
}

}  // namespace

std::string ExportedSubmission::name() const {
  const std::filesystem::path file = std::filesystem::path(path).filename();
  return is_folder && files.contains(file) ? file.stem() : file;
}

std::vector<ExportedSubmission> exported_submissions(const judge::Host& host,
                                                     const judge::Findings& findings,
                                                     const std::vector<std::size_t>& order,
                                                     std::vector<std::string>& notes) {
  const judge::Package& package = findings.package;
  judge::Warnings given_already;
  std::vector<ExportedSubmission> submissions;
  for (const judge::ExampleSubmission& example : find_examples(package, given_already)) {
    const auto& [path, sources] = std::tie(example.submission.name, example.submission.sources);
    const auto result = std::ranges::find(findings.results, path, &judge::SubmissionResult::name);
    if (const std::string obstacle = obstacle_to(example, *result); !obstacle.empty()) {
      notes.push_back(left_out(path, obstacle));
      continue;
    }
    const judge::Language* const language = language_of(host, sources);
    const auto tagged = std::ranges::find(package.solutions, path, &judge::TaggedSolution::path);
    ExportedSubmission submission{
        .path = path,
        .language = language != nullptr ? language->id : "",
        .standard = sources.standard,
        .files = sources.files,
        .is_folder = sources.files.size() > 1 || is_directory(sources.path),
        .is_main = tagged != package.solutions.end() && tagged->tag == "main"};
    add_earnings(package, *result, order, submission);
    submissions.push_back(std::move(submission));
  }
  for (const judge::TaggedSolution& solution : package.solutions) {
    if (judge::expectation_of_tag(solution.tag)) continue;
    notes.push_back(left_out(solution.path, "it has the tag " + quote(solution.tag)));
  }
  return submissions;
}

std::string left_out(const std::string& name, const std::string& reason) {
  return escape(name) + " is left out: " + reason;
}

}  // namespace joink::packager
