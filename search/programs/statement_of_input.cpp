#include "search/programs/statement_of_input.hpp"

#include <utility>

#include "common/cli/interrupt.hpp"
#include "constraints/notation/print.hpp"
#include "search/engine/engine.hpp"
#include "search/interview/interview.hpp"
#include "search/programs/engine_options.hpp"
#include "search/programs/generators.hpp"
#include "search/programs/referee.hpp"

namespace joink::search {
namespace {

class ValidatingExaminer : public Examiner {
 public:
  explicit ValidatingExaminer(const Referee& referee) : referee_(referee) {}
  Validation validate(const std::string& input) override {
    return referee_.validate(input, Start::Warm);
  }
  Observation examine(const std::string& /*input*/) override { return {}; }

 private:
  const Referee& referee_;
};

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
  cli::throw_if_interrupted();
  programs.options.warn(engine.state().warnings);
  if (!engine.state().learner) {
    throw Error(
        "there is no input to learn from; give a valid one with --example, or name a --package");
  }
  ValidatingExaminer validator(referee);
  std::string text = interview(engine.state(), validator, gate);
  cli::throw_if_interrupted();
  return text;
}

}  // namespace joink::search
