#include "judge/grading/output_validator.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/test_data.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_picture_bytes = 1024 * 1024;

double number_in(const std::string& text, const char* file, double most) {
  const std::optional<double> value = parse_decimal(trim(text));
  if (value && *value >= 0 && *value <= most) return *value;
  throw Error(fmt::format("the output validator wrote {} in {}; expected a number from 0 to {:g}",
                          quote(trim(text)), file, most));
}

}  // namespace

OutputValidator::OutputValidator(const Host& host, const Metadata& metadata,
                                 const CompiledValidators& validators)
    : metadata_(metadata) {
  if (!validators.empty()) worker_.emplace(host, validators.front().program);
}

TestResult OutputValidator::judge(SubmissionWorker& submission, const TestCase& test,
                                  const TestScoring& scoring) {
  return submission.judge(test, [&](const Data& output) { return check(test, output, scoring); });
}

TestResult OutputValidator::check(const TestCase& test, const Data& output,
                                  const TestScoring& scoring) {
  if (!worker_) {
    const auto difference =
        compare(output, test.answer, comparison_for(metadata_, *test.arguments));
    if (difference) return {.verdict = Verdict::WrongAnswer, .message = *difference};
    if (scoring.kind == ScoreSource::Validator)
      throw Error("the group needs a max_score or a validator");
    return {.verdict = Verdict::Accepted, .score = scoring.points};
  }

  const RunResult run = run_validator(test, output);
  std::string message = feedback("judgemessage.txt").value_or("");
  if (message.empty())
    message = feedback("teammessage.txt").value_or(run.err.head(TestResult::max_message));
  message = trim(message);

  const bool accepted = run.exited_with(validator_accepts);
  if (!accepted && !run.exited_with(validator_rejects)) {
    throw Error(fmt::format("the output validator failed: {}{}{}{}", describe_termination(run),
                            run.exited_with(0) ? ", not 42 or 43" : "", message.empty() ? "" : "\n",
                            escape_lines(message)));
  }
  return {.verdict = accepted ? Verdict::Accepted : Verdict::WrongAnswer,
          .message = message,
          .score = points_given(scoring, accepted),
          .picture = accepted ? std::nullopt : picture()};
}

// The scratch folder is also the feedback folder.
RunResult OutputValidator::run_validator(const TestCase& test, const Data& output) {
  const std::string folder = worker_->scratch_folder() + "/";
  Job job{.arguments = {folder + "test.in", folder + "test.ans", folder},
          .input = output,
          .data_files = {{"test.in", test.input}, {"test.ans", test.answer}},
          .limits = metadata_.validator_limits,
          .verdict_statuses = {validator_accepts, validator_rejects}};
  for (std::string& word : output_validator_arguments(metadata_, *test.arguments)) {
    job.arguments.push_back(std::move(word));
  }
  return worker_->run(job);
}

std::optional<std::string> OutputValidator::feedback(const std::string& name) const {
  const std::optional<Data> file = worker_->left_file(name);
  return file ? std::optional(file->head(TestResult::max_message)) : std::nullopt;
}

double OutputValidator::points_given(const TestScoring& scoring, bool accepted) const {
  if (scoring.kind == ScoreSource::Fixed || (metadata_.legacy && !accepted)) return scoring.points;
  const auto score = feedback("score.txt");
  const auto share = feedback("score_multiplier.txt");
  if ((score || share) && (!accepted || scoring.kind == ScoreSource::Forbidden)) {
    throw Error(accepted ? "the output validator gave a score in a pass-fail group"
                         : "the output validator gave a score to an output that it rejected");
  }
  if (score && share) throw Error("the output validator gave both a score and a multiplier");
  if (accepted && scoring.kind == ScoreSource::Validator) {
    if (!score) throw Error("the output validator wrote no score.txt");
    return number_in(*score, "score.txt", 1e15);
  }
  if (score) return number_in(*score, "score.txt", scoring.points * (1 + 1e-9));
  return scoring.points * (share ? number_in(*share, "score_multiplier.txt", 1) : 1);
}

std::optional<Picture> OutputValidator::picture() const {
  for (const std::string stem : {"judgeimage.", "teamimage."}) {
    for (const auto& [extension, type] :
         {std::pair{"svg", "image/svg+xml"}, std::pair{"png", "image/png"},
          std::pair{"jpg", "image/jpeg"}, std::pair{"jpeg", "image/jpeg"}}) {
      const std::optional<Data> file = worker_->left_file(stem + extension);
      if (file && file->size() <= max_picture_bytes) return Picture{type, file->bytes()};
    }
  }
  return std::nullopt;
}

}  // namespace joink::judge
