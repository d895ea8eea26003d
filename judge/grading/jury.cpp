#include "judge/grading/jury.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/compile/compile.hpp"
#include "judge/package/data.hpp"
#include "judge/sandbox/assess.hpp"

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

std::optional<Program> build_output_validator(const Host& host, const Package& package) {
  if (!package.output_validator) return std::nullopt;
  const Sources& sources = *package.output_validator;
  Build build = compile(host, sources, package.metadata.compile_limits);
  if (build.verdict == Verdict::Accepted) return std::move(build.program);
  throw InputError(package.folder.place(sources.path.lexically_relative(package.folder.path(""))),
                   "cannot build this validator: " + escape_lines(build.message));
}

TestResult Checker::check(const Test& test, const Stake& stake, std::string_view input,
                          std::string_view output) {
  if (!validator_) {
    const auto difference = compare(output, read_test_file(package_, test, ".ans"),
                                    comparison_for(package_.metadata, *test.arguments));
    if (difference) return {.verdict = Verdict::WrongAnswer, .message = *difference};
    if (stake.kind == Points::Validator) throw Error("the group needs a max_score or a validator");
    return {.verdict = Verdict::Accepted, .score = stake.points};
  }

  const Finished run = run_validator(test, input, output);
  const Assessment assessment = assess(run, package_.metadata.validator_limits);
  std::string message = box_->left_file("judgemessage.txt").value_or("");
  if (message.empty()) message = box_->left_file("teammessage.txt").value_or(run.err);
  message = trim(message).substr(0, TestResult::max_message);

  const int status = assessment.verdict == Verdict::RunTimeError ? run.ending.exit_status : 0;
  if (status != validator_accepts && status != validator_rejects) {
    throw Error(fmt::format(
        "the output validator failed: {}{}{}",
        assessment.reason.empty() ? "exited with status 0, not 42 or 43" : assessment.reason,
        message.empty() ? "" : "\n", escape_lines(message)));
  }
  const bool accepted = status == validator_accepts;
  return {.verdict = accepted ? Verdict::Accepted : Verdict::WrongAnswer,
          .message = message,
          .score = points_given(stake, accepted),
          .picture = accepted ? std::nullopt : picture()};
}

// The scratch folder is also the feedback folder.
Finished Checker::run_validator(const Test& test, std::string_view input, std::string_view output) {
  Job job{.input = output,
          .limits = package_.metadata.validator_limits,
          .answers = {validator_accepts, validator_rejects}};
  job.files["test.in"].bytes = input;
  job.files["test.ans"].bytes = read_test_file(package_, test, ".ans");
  try {
    if (!box_) box_.emplace(host_.sandbox(), validator_->view, validator_->files);
    const std::string folder = box_->scratch_folder() + "/";
    job.command = validator_->command.fill(box_->program_folder(), job.limits);
    job.command.insert(job.command.end(), {folder + "test.in", folder + "test.ans", folder});
    for (std::string& word : output_validator_arguments(package_.metadata, *test.arguments)) {
      job.command.push_back(std::move(word));
    }
    return box_->run(job);
  } catch (const Error&) {
    box_.reset();
    throw;
  }
}

double Checker::points_given(const Stake& stake, bool accepted) const {
  if (stake.kind == Points::Fixed || (package_.metadata.legacy && !accepted)) return stake.points;
  const auto score = box_->left_file("score.txt");
  const auto share = box_->left_file("score_multiplier.txt");
  if ((score || share) && (!accepted || stake.kind == Points::Forbidden)) {
    throw Error(accepted ? "the output validator gave a score in a pass-fail group"
                         : "the output validator gave a score to an output that it rejected");
  }
  if (score && share) throw Error("the output validator gave both a score and a multiplier");
  if (accepted && stake.kind == Points::Validator) {
    if (!score) throw Error("the output validator wrote no score.txt");
    return number_in(*score, "score.txt", 1e15);
  }
  if (score) return number_in(*score, "score.txt", stake.points * (1 + 1e-9));
  return stake.points * (share ? number_in(*share, "score_multiplier.txt", 1) : 1);
}

std::optional<Picture> Checker::picture() const {
  for (const std::string stem : {"judgeimage.", "teamimage."}) {
    for (const auto& [extension, type] :
         {std::pair{"svg", "image/svg+xml"}, std::pair{"png", "image/png"},
          std::pair{"jpg", "image/jpeg"}, std::pair{"jpeg", "image/jpeg"}}) {
      std::optional<std::string> bytes = box_->left_file(stem + extension);
      if (bytes && bytes->size() <= max_picture_bytes) return Picture{type, std::move(*bytes)};
    }
  }
  return std::nullopt;
}

}  // namespace joink::judge
