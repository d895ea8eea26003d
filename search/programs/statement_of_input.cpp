#include "search/programs/statement_of_input.hpp"

#include <utility>

#include "common/cli/interrupt.hpp"
#include "constraints/notation/print.hpp"
#include "search/engine/engine.hpp"
#include "search/interview/interview.hpp"
#include "search/programs/engine_options.hpp"
#include "search/programs/generators.hpp"
#include "search/programs/study.hpp"

namespace joink::search {

std::string state_input(const judge::Host& host, ProblemOptions options, Seconds time) {
  options.needs_no_answers = true;
  const ProblemPrograms programs(host, std::move(options));
  Engine engine(engine_options_for(
      programs, programs.given ? std::vector<Generator>() : build_generators(programs), {}));
  if (programs.given) return print_constraints(*programs.groups.front().format);

  Referee referee(programs);
  referee.is_making_up_inputs = true;
  Gate gate = validating_gate(referee, host.settings().jobs);
  gate.allow(time);
  learn_until_settled(engine, gate);
  cli::throw_if_interrupted();
  programs.options.warn(engine.state().warnings);
  if (!engine.state().learner) {
    throw Error(
        "there is no input to learn from; give a valid one with --example, or name a --package");
  }
  std::string text = interview(engine.state(), gate.oracle(), gate);
  cli::throw_if_interrupted();
  return text;
}

}  // namespace joink::search
