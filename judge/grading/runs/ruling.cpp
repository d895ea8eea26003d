#include "judge/grading/runs/ruling.hpp"

#include <array>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/runs/validators.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_picture_bytes = 1024 * 1024;
constexpr const char* next_input_name = "nextpass.in";

// These are testlib's exit statuses for a wrong answer, a presentation error, output that is left
// over, and output that ends too soon.
constexpr std::array testlib_rejects = {1, 2, 4, 8};
constexpr int testlib_gives_points = 7;
constexpr int testsys_partial_base = 50;

std::string message_in(const Data& file) {
  return std::string(trim(file.head(TestResult::max_message)));
}

Verdict verdict_for(bool accepted) { return accepted ? Verdict::Accepted : Verdict::WrongAnswer; }

[[noreturn]] void fail_to_rule(const RunResult& run, std::string_view remark,
                               const std::string& message) {
  throw Error(fmt::format("the output validator failed: {}{}{}{}", describe_termination(run),
                          remark, message.empty() ? "" : "\n", escape_lines(message)));
}

double score_in(const std::string& text, std::string_view place) {
  if (const std::optional<double> value = parse_decimal(text)) return *value;
  throw Error(
      fmt::format("the output validator wrote {} {}; expected a number", quote(text), place));
}

double share_in(const std::string& text, std::string_view place, double whole = 1) {
  const double value = score_in(text, place);
  if (value >= 0 && value <= whole) return value / whole;
  throw Error(fmt::format("the output validator wrote {} {}; expected a number from 0 to {:g}",
                          quote(text), place, whole));
}

std::optional<Data> feedback_file(const Worker& validator, const std::string& name) {
  const std::string path = feedback_folder + name;
  if (!validator.left_link(path)) return validator.left_file(path);
  const FileSet files = validator.left_files(feedback_folder);
  if (files.contains(name)) return Data(files.at(name).bytes);
  throw Error(fmt::format(
      "the output validator made {} a link that leads to no file in the feedback folder", name));
}

std::optional<Picture> picture_from(const Worker& validator) {
  for (const std::string stem : {"judgeimage.", "teamimage."}) {
    for (const auto& [extension, type] :
         {std::pair{"svg", "image/svg+xml"}, std::pair{"png", "image/png"},
          std::pair{"jpg", "image/jpeg"}, std::pair{"jpeg", "image/jpeg"}}) {
      const std::optional<Data> file = feedback_file(validator, stem + extension);
      if (file && file->size() <= max_picture_bytes) return Picture{type, file->bytes()};
    }
  }
  return std::nullopt;
}

Ruling icpc_ruling(const RunResult& run, const Worker& validator) {
  const auto feedback = [&](const std::string& name) {
    const std::optional<Data> file = feedback_file(validator, name);
    return file ? std::optional(message_in(*file)) : std::nullopt;
  };
  const Data judge_message = feedback_file(validator, "judgemessage.txt").value_or(Data());
  Ruling ruling{.result = {.verdict = verdict_for(run.exited_with(validator_accepts)),
                           .judge_message = judge_message.head(TestResult::max_message),
                           .team_message = feedback("teammessage.txt").value_or("")}};
  TestResult& result = ruling.result;
  result.message = trim(result.judge_message);
  if (result.message.empty()) result.message = result.team_message;
  if (result.message.empty()) result.message = message_in(run.err);
  if (!ruling.accepts() && !run.exited_with(validator_rejects)) {
    fail_to_rule(run, run.exited_with(0) ? ", not 42 or 43" : "", result.message);
  }
  const std::optional<std::string> score = feedback("score.txt");
  const std::optional<std::string> multiplier = feedback("score_multiplier.txt");
  try {
    if (score) ruling.points = score_in(*score, "in score.txt");
    if (multiplier) ruling.share = share_in(*multiplier, "in score_multiplier.txt");
  } catch (const Error& fault) {
    ruling.score_fault = fault.what();
  }
  ruling.next_input = feedback_file(validator, next_input_name);
  if (ruling.next_input) {
    ruling.feedback = validator.left_files(feedback_folder);
    ruling.feedback.erase(next_input_name);
  }
  if (!ruling.accepts()) result.picture = picture_from(validator);
  return ruling;
}

// Returns the word after `label` on the last line that starts with it, since a checker may print
// lines of its own before testlib's.
std::string word_after(std::string_view label, const Data& messages) {
  const std::string text = "\n" + messages.tail(Data::block_size);
  const std::size_t line = text.rfind("\n" + std::string(label));
  if (line == std::string::npos) return "";
  const std::size_t start = line + 1 + label.size();
  return text.substr(start, text.find_first_of(") \r\n", start) - start);
}

Ruling testlib_ruling(const RunResult& run) {
  const std::string message = message_in(run.err);
  Ruling ruling{.protocol = Protocol::Testlib,
                .result = {.verdict = Verdict::Accepted, .message = message}};
  ruling.result.judge_message = message;
  const auto exited_with = [&](int status) { return run.exited_with(status); };

  // The status of a partial result is its percentage, which can look like any other status.
  const std::string percent = word_after("partially correct (", run.err);
  const std::optional<int> partial = parse_number<std::uint8_t>(percent);
  if (partial && (exited_with(*partial) || exited_with(testsys_partial_base + *partial))) {
    ruling.share = share_in(percent, "as a percentage", 100);
  } else if (exited_with(testlib_gives_points)) {
    ruling.points = score_in(word_after("points ", run.err), "as its points");
  } else if (std::ranges::any_of(testlib_rejects, exited_with)) {
    ruling.result.verdict = Verdict::WrongAnswer;
  } else if (!exited_with(0)) {
    fail_to_rule(run, " (it was run as a testlib checker)", message);
  }
  return ruling;
}

// A manager's standard output goes to a file.
Ruling cms_ruling(const RunResult& run, const Worker& validator) {
  const std::string message = message_in(run.err);
  if (!run.exited_with(0)) fail_to_rule(run, "", message);
  const std::string printed = message_in(validator.left_file("outcome").value_or(run.out));
  const std::string first_line(trim(printed.substr(0, printed.find('\n'))));
  // GCC 12 destroys a nested aggregate twice if a later initialiser throws.
  const double share = share_in(first_line, "on standard output");
  return {.protocol = Protocol::Cms,
          .result = {.verdict = verdict_for(share > 0),
                     .message = message,
                     .judge_message = message,
                     .team_message = message.substr(0, message.find('\n'))},
          .share = share};
}

}  // namespace

Ruling read_ruling(Protocol protocol, const RunResult& run, const Worker& validator) {
  if (protocol == Protocol::Testlib) return testlib_ruling(run);
  if (protocol == Protocol::Cms) return cms_ruling(run, validator);
  return icpc_ruling(run, validator);
}

}  // namespace joink::judge
