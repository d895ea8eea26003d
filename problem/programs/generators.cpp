#include "problem/programs/generators.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/output.hpp"

namespace joink::problem {
namespace {

constexpr judge::RunLimits generator_limits{
    .time = judge::Seconds(30), .output_mib = 256, .overrun = 1};
constexpr std::size_t trial_runs = 8;  // A generator has this many runs to show that it works.
constexpr std::size_t bytes_per_turn = 20'000;

}  // namespace

Generators::Generators(const judge::Jury& jury,
                       const std::vector<recipe::GeneratorCommand>& commands, bool essential)
    : jury_(jury), essential_(essential) {
  std::set<const judge::JuryProgram*> broken;
  for (const recipe::GeneratorCommand& command : commands) {
    const std::string name = recipe::parse_command(command.text, {}).program.path;
    Generator& generator = generators_.emplace_back(
        Generator{command, &jury.generator(name, {name}, command.program)});
    const std::optional<std::string> failure = generator.program->build_failure();
    generator.is_retired = failure.has_value();
    if (failure && broken.insert(generator.program).second) {
      give_up(generator, quote(command.text, 200) + " cannot be built: " + *failure);
    }
  }
}

bool Generators::empty() const { return std::ranges::all_of(generators_, &Generator::is_retired); }

std::vector<std::size_t> Generators::choose(std::size_t count) {
  std::vector<std::size_t> chosen;
  for (std::size_t turns = 0; !empty() && turns < count; ++turn_) {
    Generator& generator = generators_[turn_ % generators_.size()];
    if (generator.is_retired) continue;
    ++turns;
    if (generator.turns_to_skip > 0) {
      --generator.turns_to_skip;
    } else {
      chosen.push_back(turn_ % generators_.size());
    }
  }
  return chosen;
}

Generators::Output Generators::run(std::size_t command, std::uint32_t seed) const {
  const Generator& generator = generators_[command];
  const std::string file = recipe::generated_test_name + std::string(".in");
  const auto [generated, fault] = jury_.generate(
      *generator.program, generator.command.arguments_for(seed, recipe::generated_test_name),
      {file}, generator_limits);
  if (fault) return {.failure = fault->message};
  return {.input = judge::with_line_feeds(generated.file_or_printed(file)).bytes()};
}

void Generators::learn(std::size_t command, const Output& output,
                       const std::optional<std::string>& objection) {
  Generator& generator = generators_[command];
  if (generator.is_retired) return;
  ++generator.runs;
  if (output.input) {
    generator.turns_to_skip += output.input->size() / bytes_per_turn;
    if (generator.runs <= trial_runs) {
      generator.hashes.insert(std::hash<std::string>()(*output.input));
    }
    generator.valid_runs += objection ? 0 : 1;
  }
  if (!output.input && essential_) give_up(generator, output.failure);
  if (generator.runs != trial_runs) return;
  if (generator.valid_runs == 0) {
    give_up(generator, output.input ? quote(generator.command.text, 200) +
                                          " makes only invalid inputs: " + escape_lines(*objection)
                                    : output.failure);
  } else if (generator.hashes.size() == 1 && generator.valid_runs == trial_runs) {
    generator.is_retired = true;
    print_warnings({"the generator " + quote(generator.command.text, 200) +
                    (generator.command.uses_seed() ? " ignores its seed" : " is given no {seed}") +
                    ", and prints the same input each time"});
  }
}

void Generators::restart() {
  turn_ = 0;
  for (Generator& generator : generators_) generator.turns_to_skip = 0;
}

void Generators::give_up(Generator& generator, const std::string& complaint) const {
  const std::string message = "the generator " + complaint;
  if (essential_) throw Error(message);
  print_warnings({message});
  generator.is_retired = true;
}

}  // namespace joink::problem
