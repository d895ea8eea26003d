#include "problem/programs/program_jury.hpp"

#include <algorithm>

#include "common/text/escape.hpp"

namespace joink::problem {
namespace {

using judge::Verdict;

constexpr std::size_t most_answer_bytes = 1000;
constexpr double least_bytes_per_second = 200'000;  // Even a slow validator reads this much.

// A crash is of one kind as long as its message has the same words. A run that was stopped for time
// is kept apart from one that was just too slow, which the next run might not be.
std::string kind_of(const judge::TestResult& result) {
  std::string kind = judge::verdict_names[result.verdict] + (result.cut_short ? " stopped" : "");
  if (result.verdict != Verdict::RunTimeError) return kind;
  for (const std::string& word : split_words(result.message.substr(0, result.message.find('\n')))) {
    if (std::ranges::none_of(word, is_digit)) kind += " " + word;
  }
  return kind;
}

Failure failure_of(const std::string& input, const judge::TestCase& test, judge::TestResult result,
                   const std::string& jury_fault = "") {
  const std::string kind = kind_of(result) + jury_fault;
  return {.input = input,
          .result = std::move(result),
          .kind = kind,
          .expected = test.answer.head(judge::TestResult::max_excerpt),
          .jury_fault = jury_fault};
}

// A crash is a failure whatever the answer is.
std::optional<Failure> crash_of(judge::SubmissionWorker& submission, const std::string& input,
                                const judge::TestCase& test) {
  judge::TestResult result = submission.judge(
      test, [](const judge::Data&) { return judge::TestResult{.verdict = Verdict::Accepted}; });
  if (result.verdict != Verdict::RunTimeError) return std::nullopt;
  return failure_of(input, test, std::move(result));
}

}  // namespace

// A validator that crashes on a made-up input has not accepted it, and that is all that matters.
// Where one cannot run at all, the search goes on as it does without any, and calls nothing valid.
std::optional<std::string> ProgramJury::objection(const std::string& input,
                                                  const ArgumentGroup& group) const {
  const judge::Seconds usual = judge::default_validator_limits.time;
  const judge::Seconds brief(2 + static_cast<double>(input.size()) / least_bytes_per_second);
  const judge::Seconds time = programs_.is_making_up_inputs ? std::min(brief, usual) : usual;
  const auto [validation, fault] = jury_.validate(group.test_of(input), time);
  if (fault || validation.validity == judge::Validity::Invalid) return validation.reason;
  return std::nullopt;
}

std::optional<std::string> ProgramJury::objection(const std::string& input) {
  std::optional<std::string> first;
  for (const ArgumentGroup& group : std::span(programs_.groups).first(programs_.searched_groups)) {
    std::optional<std::string> refusal = objection(input, group);
    if (!refusal) {
      last_admitted_ = {std::hash<std::string>()(input), &group};
      return std::nullopt;
    }
    if (!first) first = std::move(refusal);
  }
  return first;
}

judge::TestCase ProgramJury::test_for(const std::string& input) {
  if (const ExampleInput* example = example_with_answer(input)) {
    return {judge::Data(input), *example->answer, example->arguments, example->files};
  }
  const bool is_in_doubt = programs_.searched_groups > 1;
  const bool is_admitted =
      is_in_doubt && (last_admitted_.first == std::hash<std::string>()(input) || !objection(input));
  return (is_admitted ? *last_admitted_.second : programs_.groups.front()).test_of(input);
}

const ExampleInput* ProgramJury::example_with_answer(const std::string& input) const {
  const auto example = std::ranges::find(programs_.examples, input, &ExampleInput::input);
  return example != programs_.examples.end() && example->answer ? &*example : nullptr;
}

// A test of the package keeps its own answer, and the reference is held to that.
std::optional<Failure> ProgramJury::run_reference(const std::string& input, judge::TestCase& test) {
  const Solution& reference = programs_.solutions.reference();
  judge::RunLimits limits = programs_.reference_limits;
  if (programs_.is_hurried_on(input)) limits.time = std::min(limits.time, *programs_.patience);
  judge::OrFault<judge::Data> run;
  if (const ExampleInput* example = example_with_answer(input)) {
    test.answer = *example->answer;
    run.fault = jury_.try_solution(reference, test, limits);
  } else {
    run = jury_.answer(reference, test, limits);
    test.answer = run.value;
  }
  if (!run.fault) return std::nullopt;
  const auto given = std::ranges::find(programs_.examples, input, &ExampleInput::input);
  std::string fault = std::string(" fails on ") + programs_.admitted_input();
  if (given != programs_.examples.end()) {
    fault = (given->answer ? " fails the test " : " fails on the example ") + escape(given->name);
  }
  return failure_of(input, test, std::move(run.fault->result),
                    "the reference " + escape(reference.name()) + fault);
}

std::optional<Failure> ProgramJury::check_answer(const std::string& input,
                                                 const judge::TestCase& test) {
  if (programs_.package.output_validators.empty() || programs_.is_dialogue() ||
      example_with_answer(input) != nullptr) {
    return std::nullopt;
  }
  judge::TestResult result = jury_.check(test, test.answer).value;
  if (result.verdict == Verdict::Accepted) return std::nullopt;
  result.out = test.answer.head(judge::TestResult::max_excerpt);
  return failure_of(input, {}, std::move(result),
                    "the reference " + escape(programs_.solutions.reference().name()) +
                        " does not pass the problem's own checker");
}

std::optional<Failure> ProgramJury::answer(const std::string& input, judge::TestCase& test) {
  if (auto fault = run_reference(input, test)) return fault;
  return check_answer(input, test);
}

std::optional<std::string> ProgramJury::right_answer(const std::string& input) {
  judge::TestCase test = test_for(input);
  if (run_reference(input, test)) return std::nullopt;
  return test.answer.head(most_answer_bytes);
}

Trial ProgramJury::judge(judge::SubmissionWorker& submission, const std::string& input) {
  judge::TestCase test = test_for(input);
  if (auto fault = run_reference(input, test)) {
    const bool is_just_slow = programs_.has_users_reference && !programs_.is_dialogue() &&
                              fault->result.verdict == Verdict::TimeLimit;
    std::optional<Failure> crash = is_just_slow ? crash_of(submission, input, test) : std::nullopt;
    return {.failure = crash ? std::move(crash) : std::move(fault)};
  }
  Trial trial{.answer = test.answer.head(most_answer_bytes)};
  bool repeats_answer = false;
  judge::TestResult result = programs_.is_dialogue()
                                 ? jury_.judge(submission, test).value
                                 : submission.judge(test, [&](const judge::Data& output) {
                                     repeats_answer = output == test.answer;
                                     return jury_.check(test, output).value;
                                   });
  // Most often the checker has just accepted the very answer, and need not see it again.
  if (repeats_answer && result.verdict == Verdict::Accepted) return trial;
  if (auto fault = check_answer(input, test)) return {.failure = std::move(fault)};
  if (result.verdict == Verdict::WrongAnswer) {
    trial.failure = disagreement(input, test, programs_.dissenters);
  }
  if (result.verdict == Verdict::Accepted || trial.failure) return trial;
  const bool is_checkers_fault = result.verdict == Verdict::JudgeError;
  trial.failure =
      failure_of(input, test, std::move(result),
                 is_checkers_fault ? "the checker cannot judge the submission's output" : "");
  return trial;
}

std::optional<Failure> ProgramJury::disagreement(const std::string& input,
                                                 const std::vector<const Solution*>& solutions) {
  judge::TestCase test = test_for(input);
  return solutions.empty() || answer(input, test) ? std::nullopt
                                                  : disagreement(input, test, solutions);
}

std::optional<Failure> ProgramJury::disagreement(const std::string& input,
                                                 const judge::TestCase& test,
                                                 const std::vector<const Solution*>& solutions) {
  for (const Solution* solution : solutions) {
    auto fault = jury_.try_solution(*solution, test, programs_.reference_limits);
    if (!fault || fault->result.verdict != Verdict::WrongAnswer) continue;
    return failure_of(
        input, test, std::move(fault->result),
        describe_disagreement(solution->name(), programs_.solutions.reference().name()));
  }
  return std::nullopt;
}

void ProgramJury::require_answers_from_reference() {
  const auto example = std::ranges::find_if(
      programs_.examples, [](const ExampleInput& one) { return one.answer.has_value(); });
  if (example == programs_.examples.end() || programs_.package.output_validators.empty()) return;
  const Solution& reference = programs_.solutions.reference();
  const judge::RunLimits& limits = programs_.reference_limits;
  judge::TestCase test = test_for(example->input);
  // The search itself reports a reference that fails a test.
  if (jury_.try_solution(reference, test, limits)) return;
  test.answer = {};
  test.answer = jury_.answer(reference, test, limits).value;
  if (!jury_.try_solution(reference, test, limits)) return;
  throw Error(escape(programs_.package.folder.name()) +
              " cannot be searched: its output validator needs more in an answer file than a "
              "solution prints, as " +
              escape(example->name) + " shows");
}

std::string describe_disagreement(const std::string& solution, const std::string& reference) {
  return "the accepted submissions " + escape(solution) + " and " + escape(reference) + " disagree";
}

}  // namespace joink::problem
