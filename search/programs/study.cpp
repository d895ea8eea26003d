#include "search/programs/study.hpp"

#include <utility>

#include "search/interview/interview.hpp"
#include "search/interview/questions.hpp"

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

Gate validating_gate(const Referee& referee, int jobs) {
  std::vector<std::unique_ptr<Examiner>> examiners(jobs);
  for (std::unique_ptr<Examiner>& examiner : examiners) {
    examiner = std::make_unique<ValidatingExaminer>(referee);
  }
  return Gate(std::move(examiners));
}

// It asks for no new letters or decimals. A lax validator would take any, and tests that hold them
// would be unfair.
void study_input(Engine& engine, const Referee& referee, int jobs, Seconds time) {
  State& state = engine.state();
  if (!state.options.can_validate || state.options.constraints) return;
  Gate gate = validating_gate(referee, jobs);
  gate.allow(time);
  learn_until_settled(engine, gate);
  if (!state.learner) return;
  const Interview interview{state, state.learner->likeliest().beliefs, gate.oracle(), gate};
  const std::vector<Field>& fields = interview.beliefs.format().fields;
  for (const auto ask : {ask_for_limits, ask_for_limit_of_sum}) {
    for (FieldId id = 0; id < fields.size() && gate.has_time(); ++id) {
      if (fields[id].kind != Field::Kind::Word) ask(interview, id);
    }
  }
}

}  // namespace joink::search
