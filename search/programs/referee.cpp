#include "search/programs/referee.hpp"

#include <algorithm>
#include <chrono>
#include <span>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::search {
namespace {

using judge::Verdict;

constexpr std::size_t most_answer_bytes = 1000;
constexpr double least_bytes_per_second = 200'000;  // Even a slow validator reads this much.
// The reference is held to its own answer so often, or for so long.
constexpr int most_repeats_of_reference = 10;
constexpr Seconds time_for_repeats{0.5};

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
          .expected = test.answer,
          .jury_fault = jury_fault};
}

// A crash or a broken limit is a failure whatever the answer is.
Observation run_unanswered(judge::SubmissionWorker& submission, const std::string& input,
                           judge::TestCase test) {
  test.answer = {};
  judge::TestResult result = submission.judge(
      test, [](const judge::Data&) { return judge::TestResult{.verdict = Verdict::Accepted}; });
  Observation observation{.cost = result.usage,
                          .cost_includes_start = !submission.has_run_warm(),
                          .is_unanswered = true};
  if (result.verdict != Verdict::Accepted) {
    observation.failure = failure_of(input, test, std::move(result));
  }
  return observation;
}

bool is_blank(const judge::Data& output) {
  return output.size() <= most_answer_bytes && trim(output.bytes()).empty();
}

std::string describe_disagreement(const std::string& solution, const Solutions& solutions) {
  return "the accepted submissions " + escape(solution) + " and " + solutions.reference_name() +
         " disagree";
}

}  // namespace

// A validator that crashes on a made-up input has not accepted it, and that is all that matters.
Validation Referee::validate(const std::string& input, Start start) const {
  const Seconds usual = judge::default_validator_limits.time;
  const Seconds brief(2 + static_cast<double>(input.size()) / least_bytes_per_second);
  std::optional<Validation> first_refusal;
  for (const ArgumentGroup& group : std::span(programs_.groups).first(programs_.searched_groups)) {
    auto [validation, fault] = programs_.validate(
        input, group, "input", is_making_up_inputs ? std::min(brief, usual) : usual, start);
    if (!fault && validation.validity != Validity::Invalid) {
      const std::scoped_lock lock(mutex_);
      if (programs_.searched_groups > 1) {
        admitting_groups_[std::hash<std::string>()(input)] = &group;
      }
      return validation;
    }
    if (!first_refusal) first_refusal = {Validity::Invalid, std::move(validation.reason)};
  }
  return *first_refusal;
}

// The passes of a dialogue go through files, which a warm run does not leave.
judge::TestCase Referee::test_for(const std::string& input, Start start) const {
  const ExampleInput* const example = programs_.example_of(input);
  if (example != nullptr && example->arguments) {
    return {judge::Data(input), example->answer.value_or(judge::Data()), example->arguments,
            example->files};
  }
  const auto admitting_group = [&]() -> const ArgumentGroup* {
    const std::scoped_lock lock(mutex_);
    const auto known = admitting_groups_.find(std::hash<std::string>()(input));
    return known != admitting_groups_.end() ? known->second : nullptr;
  };
  if (programs_.searched_groups > 1 && admitting_group() == nullptr) validate(input);
  const ArgumentGroup* const group = programs_.searched_groups > 1 ? admitting_group() : nullptr;
  judge::TestCase test = (group != nullptr ? *group : programs_.groups.front()).test_of(input);
  if (example != nullptr && example->answer) test.answer = *example->answer;
  test.may_run_warm = start == Start::Warm && !keeps_runs_fresh && !programs_.is_dialogue();
  return test;
}

bool Referee::has_own_answer(const std::string& input) const {
  const ExampleInput* const example = programs_.example_of(input);
  return example != nullptr && example->answer;
}

// Where a test has an answer of its own, the reference is held to that.
std::optional<Failure> Referee::run_reference(const std::string& input,
                                              judge::TestCase& test) const {
  if (programs_.is_dialogue() || has_own_answer(input)) programs_.settle_protocols(test);
  const Solution* const reference = programs_.solutions.reference();
  if (reference == nullptr) return std::nullopt;
  judge::RunLimits limits = programs_.reference_limits;
  if (time_beyond_examples && programs_.exceeds_examples(input)) {
    limits.time = std::min(limits.time, *time_beyond_examples);
  }
  const ExampleInput* const example = programs_.example_of(input);
  judge::OrFault<judge::Data> run;
  if (example != nullptr && example->answer) {
    test.answer = *example->answer;
    run.fault = jury_.try_solution(*reference, test, limits);
  } else {
    run = jury_.answer(*reference, test, limits);
    test.answer = run.value;
  }
  if (!run.fault) {
    programs_.settle_protocols(test);
    return std::nullopt;
  }
  const std::string fault =
      example == nullptr ? std::string(" fails on ") + programs_.admitted_input()
                         : (example->answer ? " fails the test " : " fails on the example ") +
                               escape(example->name);
  return failure_of(input, test, std::move(run.fault->result),
                    "the reference " + programs_.solutions.reference_name() + fault);
}

std::optional<Failure> Referee::check_answer(const std::string& input,
                                             const judge::TestCase& test) const {
  if (programs_.package.output_validators.empty() || programs_.is_dialogue() ||
      has_own_answer(input)) {
    return std::nullopt;
  }
  judge::TestResult result = jury_.check(test, test.answer).value;
  if (result.verdict == Verdict::Accepted) return std::nullopt;
  result.out = test.answer.head(judge::TestResult::max_excerpt);
  return failure_of(input, {}, std::move(result),
                    "the reference " + programs_.solutions.reference_name() +
                        " does not pass the problem's own checker");
}

std::optional<Failure> Referee::fill_in_answer(const std::string& input,
                                               judge::TestCase& test) const {
  if (auto fault = run_reference(input, test)) return fault;
  return check_answer(input, test);
}

std::optional<std::string> Referee::answer(const std::string& input) const {
  judge::TestCase test = test_for(input, Start::Warm);
  if (!reach.holds(input) || run_reference(input, test)) return std::nullopt;
  return test.answer.head(most_answer_bytes);
}

// The user's reference may be a brute force, which is slow by design.
Observation Referee::examine(judge::SubmissionWorker& submission, const std::string& input,
                             Start start) const {
  judge::TestCase test = test_for(input, start);
  const bool can_be_judged = programs_.is_dialogue() || has_own_answer(input) ||
                             (programs_.solutions.reference() != nullptr && reach.holds(input));
  if (!can_be_judged) return run_unanswered(submission, input, test);
  std::optional<Failure> fault = run_reference(input, test);
  if (!fault) return compare(submission, input, test);
  const bool is_just_slow = programs_.options.reference && !programs_.is_dialogue() &&
                            fault->result.verdict == Verdict::TimeLimit;
  Observation observation = is_just_slow ? run_unanswered(submission, input, test) : Observation();
  if (!observation.failure) observation.failure = std::move(fault);
  return observation;
}

Observation Referee::compare(judge::SubmissionWorker& submission, const std::string& input,
                             const judge::TestCase& test) const {
  Observation observation{.answer = test.answer.head(most_answer_bytes)};
  bool repeats_answer = false;
  judge::TestResult result = programs_.is_dialogue()
                                 ? jury_.judge(submission, test).value
                                 : submission.judge(test, [&](const judge::Data& output) {
                                     repeats_answer = output == test.answer;
                                     observation.is_vacuous =
                                         is_blank(output) && is_blank(test.answer);
                                     return jury_.check(test, output).value;
                                   });
  observation.cost = result.usage;
  observation.cost_includes_start = !submission.has_run_warm();
  std::optional<Failure>& failure = observation.failure;
  // Most often the checker has just accepted the very answer, and need not see it again.
  if (!repeats_answer || result.verdict != Verdict::Accepted) failure = check_answer(input, test);
  for (const Solution* dissenter : dissenters_) {
    if (!failure && result.verdict == Verdict::WrongAnswer) {
      failure = dissent_of(*dissenter, input, test);
    }
  }
  if (failure || result.verdict == Verdict::Accepted) return observation;
  const bool is_checkers_fault = result.verdict == Verdict::JudgeError;
  failure = failure_of(input, test, std::move(result),
                       is_checkers_fault ? "the checker cannot judge the submission's output" : "");
  return observation;
}

std::optional<Failure> Referee::dissent_of(const Solution& solution, const std::string& input,
                                           const judge::TestCase& test) const {
  auto fault = jury_.try_solution(solution, test, programs_.reference_limits);
  if (!fault || fault->result.verdict != Verdict::WrongAnswer) return std::nullopt;
  const Solutions& solutions = programs_.solutions;
  return failure_of(
      input, test, std::move(fault->result),
      &solution == solutions.reference()
          ? "the reference " + solutions.reference_name() + " gives different answers to one input"
          : describe_disagreement(solution.name(), solutions));
}

// The reference and the other accepted submissions are held to the answer that the submission
// missed.
std::optional<Failure> Referee::second_opinion(const Failure& failure) {
  judge::TestCase test = test_for(failure.input);
  test.answer = failure.expected;
  std::optional<Failure> dissent;
  const auto ask = [&](const Solution* solution) {
    dissent = dissent_of(*solution, failure.input, test);
    if (dissent && std::ranges::count(dissenters_, solution) == 0) dissenters_.push_back(solution);
    return dissent.has_value();
  };
  const auto end = std::chrono::steady_clock::now() + time_for_repeats;
  for (int run = 0; run < most_repeats_of_reference && std::chrono::steady_clock::now() < end;
       ++run) {
    if (ask(programs_.solutions.reference())) return dissent;
  }
  return std::ranges::any_of(programs_.solutions.others(), ask) ? dissent : std::nullopt;
}

Failure Referee::attribute(const judge::FileSet& submission, Failure failure) {
  if (!failure.jury_fault.empty() || programs_.solutions.reference() == nullptr) return failure;
  const bool is_wrong_answer = failure.result.verdict == Verdict::WrongAnswer;
  if (const auto name = programs_.solutions.name_of(submission)) {
    failure.jury_fault = is_wrong_answer ? describe_disagreement(*name, programs_.solutions)
                                         : "the accepted submission " + escape(*name) +
                                               " fails on " + programs_.admitted_input();
  } else if (auto dissent = is_wrong_answer ? second_opinion(failure) : std::nullopt) {
    dissent->is_validated = failure.is_validated;
    return std::move(*dissent);
  }
  return failure;
}

bool Referee::has_flaky_reference() const {
  return std::ranges::count(dissenters_, programs_.solutions.reference()) > 0;
}

void Referee::require_answers_from_reference() const {
  const auto example = std::ranges::find_if(
      programs_.examples, [](const ExampleInput& one) { return one.answer.has_value(); });
  if (example == programs_.examples.end() || programs_.package.output_validators.empty() ||
      programs_.solutions.reference() == nullptr) {
    return;
  }
  const Solution& reference = *programs_.solutions.reference();
  const judge::RunLimits& limits = programs_.reference_limits;
  judge::TestCase test = test_for(example->input);
  programs_.settle_protocols(test);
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

}  // namespace joink::search
