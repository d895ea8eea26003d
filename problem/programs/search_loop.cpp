#include "problem/programs/search_loop.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/program/compile/language_of.hpp"

namespace joink::problem {
namespace {

constexpr std::size_t inputs_after_jury_fault = 1000;
constexpr std::size_t most_idle_batches = 200;  // A problem with few inputs runs out of new ones.

constexpr std::size_t few_inputs = 500;
constexpr std::size_t resting_bytes = 8000;

using Clock = std::chrono::steady_clock;

// An interpreter or a virtual machine takes as long to start as many native programs take to run.
bool starts_slowly(const judge::Host& host, const judge::Sources& sources) {
  const judge::Language* const language = judge::language_of(host, judge::load(sources));
  return language != nullptr && language->start_ms >= 10;
}

bool validator_starts_slowly(const ProblemPrograms& programs) {
  return std::ranges::any_of(programs.package.input_validators, [&](const judge::Validator& one) {
    return starts_slowly(programs.host, one.sources);
  });
}

bool jury_starts_slowly(const ProblemPrograms& programs) {
  return validator_starts_slowly(programs) ||
         starts_slowly(programs.host, programs.solutions.reference().sources());
}

// Where the validator is the slow program, so many inputs go without it after each batch.
std::size_t affordable_trust(const ProblemPrograms& programs, const judge::FileSet& submission) {
  if (!validator_starts_slowly(programs) || programs.is_dialogue()) return 0;
  const int slow_solutions =
      (starts_slowly(programs.host, programs.solutions.reference().sources()) ? 1 : 0) +
      (starts_slowly(programs.host, {.files = submission}) ? 1 : 0);
  return std::array<std::size_t, 3>{144, 24, 0}.at(slow_solutions);
}

// This goes by the languages, since measured times would make a seed's inputs differ between runs.
int affordable_guidance(const ProblemPrograms& programs, const judge::FileSet& submission) {
  if (!programs.has_validator() || programs.is_dialogue() || jury_starts_slowly(programs)) return 0;
  return starts_slowly(programs.host, {.files = submission}) ? 6 : 1;
}

class SearchLoop {
 public:
  SearchLoop(Tester& tester, const ProblemPrograms& programs, std::size_t most_inputs,
             const std::function<Failure(Failure)>& attribute)
      : tester_(tester), programs_(programs), most_inputs_(most_inputs), attribute_(attribute) {}

  void try_examples() {
    const std::vector<ExampleInput>& examples = programs_.examples;
    for (std::size_t first = 0; first < examples.size() && goes_on();) {
      Sweep sweep = tester_.sweep(
          {.count = std::min(examples.size() - first, most_inputs_ - search_.inputs),
           .input = [&](std::size_t index, Oracle&) { return examples[first + index].input; }});
      search_.inputs += sweep.inputs;
      first += sweep.inputs + 1;
      if (sweep.failure) note(std::move(*sweep.failure));
    }
    // A reference that answers no example is no measure for anything else.
    if (search_.inputs == 0 && search_.jury_failure && programs_.has_users_reference &&
        search_.jury_failure->result.verdict != judge::Verdict::TimeLimit) {
      most_inputs_ = 0;
    }
  }

  void try_batches(Generators& generators, BatchRunner& batches) {
    for (std::size_t idle = 0; idle < most_idle_batches && goes_on();) {
      const Clock::time_point start = Clock::now();
      const bool is_resting = start < rest_until_;
      const Batch batch = plan_batch(generators, batches.explorer(), is_resting);
      if (batch.proposals.empty() && generators.empty()) break;
      BatchResult result = batches.run(tester_, batch);
      // Large inputs may be far slower than their size suggests. Then small ones get as much time.
      const Clock::duration took = Clock::now() - start;
      if (!is_resting && took > tester_.time_allowed() / 12) rest_until_ = start + 2 * took;
      search_.inputs += result.passed;
      refused_ += result.refused;
      idle = result.passed + result.refused > 0 ||
                     (batch.proposals.empty() && batch.generator_commands.empty())
                 ? 0
                 : idle + 1;
      if (result.failure) note(std::move(*result.failure));
      if (trust_ > 0 && idle == 0 && batches.explorer() != nullptr && goes_on()) {
        try_trusted(batches);
      }
    }
  }

  Search finish() {
    const std::string reference = escape(programs_.solutions.reference().name());
    search_.tally = programs_.has_validator()
                        ? fmt::format("the validator refused {} more", refused_)
                        : "none was validated";
    if (unchecked_ > 0) {
      search_.tally += fmt::format(", and {} more passed unvalidated", unchecked_);
    }
    std::string& remarks = search_.remarks = "The answers came from " + reference + ".\n";
    if (has_outgrown_reference_) {
      remarks += reference + " was too slow on a larger input, so the search kept to small ones.\n";
    }
    if (search_.inputs + unchecked_ < few_inputs && !tester_.has_time()) {
      remarks += "That is too few files to be sure; give the search more --seconds.\n";
      if (programs_.has_users_reference && jury_starts_slowly(programs_)) {
        remarks += "With the reference and the validator in C or C++, it would try many more.\n";
      }
    }
    if (!programs_.has_validator()) {
      remarks += "With --validator, the search could try far more kinds of input.\n";
    }
    return std::move(search_);
  }

 private:
  // A solution may hang on an input that is not valid. Then the validator must come first again.
  void try_trusted(BatchRunner& batches) {
    const Clock::time_point start = Clock::now();
    Batch batch = empty_batch();
    batch.proposals = batches.explorer()->propose_trusted(trust_, most_bytes_);
    batch.steps = Steps::JudgeAndValidateFailure;
    BatchResult result = batches.run(tester_, batch);
    if (Clock::now() - start > tester_.time_allowed() / 6) trust_ = 0;
    unchecked_ += result.unchecked;
    refused_ += result.refused;
    if (result.failure) note(std::move(*result.failure));
  }

  Batch empty_batch() const {
    return {.is_worth_trying = [this](const std::string& input) { return is_within_reach(input); },
            .is_wanted = [this](const Failure& failure) { return is_news(failure); },
            .time_to_guide = tester_.time_allowed() / 50,
            .avoids_jury_faults = true,
            .most_inputs = most_inputs_ - search_.inputs};
  }

  Batch plan_batch(Generators& generators, Explorer* explorer, bool is_resting) const {
    // Without a validator, a made-up input is the last resort.
    const bool explores = programs_.has_validator() || generators.empty();
    Batch batch = empty_batch();
    batch.generator_commands = generators.choose(explores ? 12 : 24);
    if (!explores || explorer == nullptr) return batch;
    batch.proposals = is_resting ? explorer->propose(std::min(most_bytes_, resting_bytes))
                                 : explorer->propose(most_bytes_, guidance_);
    return batch;
  }

  bool goes_on() const {
    return !search_.failure && search_.inputs < most_inputs_ && tester_.has_time();
  }

  // One fault of the jury's is reported, but each of its timeouts narrows the search.
  bool is_news(const Failure& failure) const {
    return failure.jury_fault.empty() || !search_.jury_failure ||
           failure.result.verdict == judge::Verdict::TimeLimit;
  }

  bool is_within_reach(const std::string& input) const {
    if (input.size() > most_bytes_) return false;
    return !largest_number_ || largest_magnitude_in(input) <= *largest_number_;
  }

  void note(Failure found) {
    const bool is_the_submissions = found.jury_fault.empty();
    Failure failure = attribute_(std::move(found));
    if (failure.jury_fault.empty()) {
      search_.failure = std::move(failure);
      return;
    }
    if (failure.result.verdict == judge::Verdict::TimeLimit) {
      keep_below(failure.input);
      if (!is_the_submissions && programs_.is_hurried_on(failure.input)) {
        has_outgrown_reference_ = true;
        return;
      }
    }
    // Without a validator, the likeliest reason for the jury to fail is that the input is not
    // valid.
    if (!failure.is_validated || search_.jury_failure) return;
    const bool is_an_audit = is_the_submissions && programs_.solutions.name_of(tester_.sources());
    most_inputs_ =
        std::min(most_inputs_, search_.inputs + (is_an_audit ? 0 : inputs_after_jury_fault));
    search_.jury_failure = std::move(failure);
  }

  // A slow reference, such as a brute force, must not use up the search's time on inputs like this.
  void keep_below(const std::string& input) {
    constexpr std::size_t short_input = 60;
    if (input.size() > 2 * short_input) {
      most_bytes_ =
          static_cast<std::size_t>(std::sqrt(static_cast<double>(short_input * input.size())));
      return;
    }
    const Number largest = largest_magnitude_in(input);
    largest_number_ = std::max(std::sqrt(largest), std::min<Number>(largest * 2 / 3, 20));
  }

  Tester& tester_;
  const ProblemPrograms& programs_;
  std::size_t most_inputs_;
  const std::function<Failure(Failure)>& attribute_;
  int guidance_ = affordable_guidance(programs_, tester_.sources());
  std::size_t trust_ = affordable_trust(programs_, tester_.sources());
  Search search_;
  std::size_t refused_ = 0;
  std::size_t unchecked_ = 0;
  bool has_outgrown_reference_ = false;
  std::size_t most_bytes_ = most_made_up_bytes;
  std::optional<Number> largest_number_;
  Clock::time_point rest_until_;
};

}  // namespace

Search search_inputs(Tester& tester, const ProblemPrograms& programs, Generators& generators,
                     BatchRunner& batches, std::size_t most_inputs,
                     const std::function<Failure(Failure)>& attribute) {
  SearchLoop loop(tester, programs, most_inputs, attribute);
  loop.try_examples();
  loop.try_batches(generators, batches);
  return loop.finish();
}

}  // namespace joink::problem
