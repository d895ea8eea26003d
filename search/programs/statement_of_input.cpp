#include "search/programs/statement_of_input.hpp"

#include <utility>

#include "common/cli/interrupt.hpp"
#include "constraints/notation/print.hpp"
#include "search/engine/engine.hpp"
#include "search/learn/conclusion.hpp"
#include "search/programs/engine_options.hpp"
#include "search/programs/generators.hpp"
#include "search/programs/referee.hpp"

namespace joink::search {
namespace {

// Learning ends when so many batches in a row have taught nothing.
constexpr int batches_to_settle = 40;

class ValidatingExaminer : public Examiner {
 public:
  explicit ValidatingExaminer(const Referee& referee) : referee_(referee) {}
  Validation validate(const std::string& input) override { return referee_.validate(input); }
  Observation examine(const std::string& /*input*/) override { return {}; }

 private:
  const Referee& referee_;
};

void learn_until_settled(Engine& engine, Gate& gate) {
  std::size_t gains = 0;
  for (int idle = 0; idle < batches_to_settle && gate.has_time(); ++idle) {
    engine.run_batch(
        gate, {.strategies = {"generators", "limits", "formats", "doubt", "compose", "edit"}});
    std::size_t all = 0;
    for (const auto& [name, tally] : gate.statistics()) all += tally.gains;
    if (std::exchange(gains, all) != all) idle = 0;
  }
  cli::throw_if_interrupted();
}

}  // namespace

std::string state_input(const judge::Host& host, ProblemOptions options, Seconds time) {
  options.needs_no_answers = true;
  const ProblemPrograms programs(host, std::move(options));
  Engine engine(engine_options_for(
      programs, programs.given ? std::vector<Generator>() : build_generators(programs), {}));
  if (programs.given) return print_constraints(*programs.groups.front().format);

  Referee referee(programs);
  referee.is_making_up_inputs = true;
  std::vector<std::unique_ptr<Examiner>> examiners(host.settings().jobs);
  for (std::unique_ptr<Examiner>& examiner : examiners) {
    examiner = std::make_unique<ValidatingExaminer>(referee);
  }
  Gate gate(std::move(examiners));
  gate.allow(time);
  learn_until_settled(engine, gate);
  programs.options.warn(engine.state().warnings);
  if (!engine.state().learner) {
    throw Error(
        "there is no input to learn from; give a valid one with --example, or name a --package");
  }

  const auto refuses = [&](const std::string& input) {
    return referee.validate(input).validity == Validity::Invalid;
  };
  const Beliefs& beliefs = engine.state().learner->likeliest().beliefs;
  const auto [format, guesses] =
      programs.has_validator() ? conclude(beliefs, refuses) : conclude(beliefs);
  return print_constraints(format, guesses);
}

}  // namespace joink::search
