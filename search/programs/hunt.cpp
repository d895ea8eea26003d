#include "search/programs/hunt.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "constraints/notation/print.hpp"
#include "search/engine/climb.hpp"
#include "search/learn/conclusion.hpp"
#include "search/programs/study.hpp"

namespace joink::search {
namespace {

constexpr std::size_t inputs_after_jury_fault = 1000;
constexpr std::size_t few_inputs = 500;
constexpr std::size_t inputs_before_study = 1000;
constexpr double share_of_study = 0.12;
// After this share of the time, the climb towards the slowest input gets a share of what follows.
// That is larger once an input has taken a telling share of the time limit.
constexpr double share_before_climbing = 0.25;
constexpr double share_of_climbing = 0.2;
constexpr double share_of_promising_climb = 0.4;
constexpr double telling_share_of_limit = 0.03;

// Without a validator, the inputs keep to what the examples show.
std::string remark_on_limits(const Beliefs& beliefs) {
  const Constraints guess = conclude(beliefs).constraints;
  std::optional<FieldId> largest;
  for (FieldId id = 0; id < guess.fields.size(); ++id) {
    const auto rank = [&](FieldId field) {
      return std::pair(beliefs.facts(field).is_count, beliefs.facts(field).seen.high);
    };
    if (!beliefs.facts(id).seen.is_empty() && (!largest || rank(id) > rank(*largest))) largest = id;
  }
  const std::string reach =
      largest ? fmt::format("Nothing above {} = {} was tried. ", guess.fields[*largest].name,
                            token_of(beliefs.facts(*largest).seen.high))
              : "";
  return reach +
         "To go further, give a --validator, or correct this guess from the statement:\n  "
         "--constraints " +
         shell_word(print_on_one_line(guess)) + "\n";
}

class Hunt {
 public:
  Hunt(const ProblemPrograms& programs, Referee& referee, Engine& engine, Subject& subject,
       std::size_t most_inputs)
      : programs_(programs),
        referee_(referee),
        engine_(engine),
        subject_(subject),
        most_inputs_(most_inputs) {}

  Search run() {
    try_examples();
    while (goes_on() && !engine_.is_exhausted()) {
      study_once();
      note(is_time_to_climb() ? climb_.run_batch(gate_, next_goal())
                              : engine_.run_batch(gate_, next_goal()));
    }
    search_.inputs = counters_.passed;
    search_.tally = tally();
    search_.remarks = remarks();
    return std::move(search_);
  }

 private:
  bool goes_on() const {
    return !search_.failure && counters_.passed < most_inputs_ && gate_.has_time() &&
           !referee_.has_flaky_reference();
  }

  // Most faults show before this, on the first small inputs.
  void study_once() {
    const Seconds time = share_of_study * gate_.time_allowed();
    if ((counters_.passed < inputs_before_study && gate_.time_used() < time) ||
        std::exchange(has_studied_, true)) {
      return;
    }
    study_input(engine_, referee_, static_cast<int>(gate_.jobs()), time);
  }

  bool is_time_to_climb() const {
    const bool is_promising =
        climb_.peak() && climb_.peak()->cost.cpu > telling_share_of_limit * programs_.limits.time;
    return programs_.has_validator() && engine_.state().learner &&
           !programs_.options.left_out.contains("climb") &&
           climb_.time_spent() <
               (is_promising ? share_of_promising_climb : share_of_climbing) *
                   (gate_.time_used() - share_before_climbing * gate_.time_allowed());
  }

  void try_examples() {
    const std::vector<ExampleInput>& examples = programs_.examples;
    for (std::size_t first = 0; first < examples.size() && goes_on();) {
      Sweep sweep =
          gate_.sweep({.count = std::min(examples.size() - first, most_inputs_ - counters_.passed),
                       .candidate = [&](std::size_t index, Oracle&) {
                         return Candidate{examples[first + index].input, "examples", Steps::Run};
                       }});
      first += sweep.tried + (sweep.failure ? 1 : 0);
      note(std::move(sweep.failure));
    }
    // A reference that answers no example is no measure for anything else.
    if (counters_.passed == 0 && search_.jury_failure && programs_.options.reference &&
        !is_timeout(*search_.jury_failure)) {
      most_inputs_ = 0;
    }
  }

  // Beyond the reach of the user's reference, the submission may still crash or be too slow. Beyond
  // that of the package's, the problem cannot ask it to do better.
  Goal next_goal() const {
    // One fault of the jury's is reported, but each of its timeouts narrows the reach.
    Goal goal{.most_inputs = most_inputs_ - counters_.passed,
              .is_wanted = [this](const Failure& failure) {
                return failure.jury_fault.empty() || !search_.jury_failure || is_timeout(failure);
              }};
    if (!programs_.options.reference || programs_.is_dialogue()) {
      goal.most_bytes = referee_.reach.most_bytes;
      goal.is_worth_trying = [this](const std::string& input) {
        return referee_.reach.holds(input);
      };
    }
    return goal;
  }

  void note(std::optional<Failure> found) {
    if (!found) return;
    const bool is_the_submissions = found->jury_fault.empty();
    Failure failure = referee_.attribute(subject_.files, std::move(*found));
    if (failure.jury_fault.empty()) {
      search_.failure = std::move(failure);
      return;
    }
    if (is_timeout(failure)) {
      referee_.reach.keep_below(failure.input);
      if (!is_the_submissions && referee_.time_beyond_examples &&
          programs_.exceeds_examples(failure.input)) {
        return;
      }
    }
    // Without a validator, the likeliest reason for the jury to fail is that the input is not
    // valid.
    if ((!failure.is_validated && !referee_.has_flaky_reference()) || search_.jury_failure) return;
    const bool is_an_audit = is_the_submissions && programs_.solutions.name_of(subject_.files);
    most_inputs_ =
        std::min(most_inputs_, counters_.passed + (is_an_audit ? 0 : inputs_after_jury_fault));
    search_.jury_failure = std::move(failure);
  }

  static bool is_timeout(const Failure& failure) {
    return failure.result.verdict == judge::Verdict::TimeLimit;
  }

  std::string tally() const {
    const std::string unchecked =
        counters_.unchecked == 0
            ? ""
            : fmt::format(", and {} more passed unvalidated", counters_.unchecked);
    if (programs_.is_validated_in_process()) return "all within the constraints";
    return programs_.has_validator()
               ? fmt::format("the validator refused {} more{}", counters_.refused, unchecked)
               : "none was validated";
  }

  std::string remark_on_answers() const {
    if (programs_.solutions.reference() == nullptr) {
      return programs_.is_dialogue() ? ""
                                     : "Only crashes and broken limits were looked for. With "
                                       "--reference, wrong answers would be too.\n";
    }
    const std::string reference = programs_.solutions.reference_name();
    std::string remark = "The answers came from " + reference + ".\n";
    if (!referee_.reach.is_narrowed()) return remark;
    return remark + reference +
           " was too slow on a larger input, so only small ones were answered.\n" +
           (counters_.unanswered == 0
                ? ""
                : fmt::format(
                      "On {} larger ones, only crashes and broken limits were looked for.\n",
                      counters_.unanswered));
  }

  std::string remarks() const {
    std::string text = remark_on_answers();
    if (counters_.passed + counters_.unchecked < few_inputs && !gate_.has_time()) {
      text += "That is too few inputs to be sure; give the search more --seconds.\n";
      const SlowStarters& slow = engine_.state().options.slow;
      if (programs_.options.reference && (slow.validator || slow.reference)) {
        text += "With the reference and the validator in C or C++, it would try many more.\n";
      }
    }
    if (!programs_.has_validator() && engine_.state().learner) {
      text += remark_on_limits(engine_.state().learner->likeliest().beliefs);
    }
    return text;
  }

  const ProblemPrograms& programs_;
  Referee& referee_;
  Engine& engine_;
  Subject& subject_;
  Gate& gate_ = subject_.gate;
  const Counters& counters_ = gate_.counters();
  Climb climb_{engine_.state(), Resource::Time};
  std::size_t most_inputs_;
  bool has_studied_ = programs_.options.left_out.contains("study");
  Search search_;
};

}  // namespace

Search hunt(const ProblemPrograms& programs, Referee& referee, Engine& engine, Subject& subject,
            std::size_t most_inputs) {
  return Hunt(programs, referee, engine, subject, most_inputs).run();
}

}  // namespace joink::search
