#include "problem/programs/generators.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/program/cache/cache.hpp"
#include "judge/program/cache/hash.hpp"
#include "judge/program/compile/compile.hpp"

namespace joink::problem {
namespace {

constexpr judge::RunLimits generator_limits{
    .time = judge::Seconds(30), .output_mib = 256, .overrun = 1};
constexpr std::size_t trial_runs = 8;  // A generator has this many runs to show that it works.
constexpr std::size_t bytes_per_turn = 20'000;

}  // namespace

Generators::Generators(const judge::Host& host,
                       const std::vector<recipe::GeneratorCommand>& commands, bool essential)
    : host_(host), essential_(essential) {
  for (const recipe::GeneratorCommand& command : commands) {
    Generator generator{.command = command};
    try {
      judge::Sources sources = judge::load(command.program);
      sources.role = judge::Role::Jury;
      const auto [program, is_new] = programs_.try_emplace(judge::hash(judge::pack(sources.files)));
      if (is_new) {
        judge::Build build = judge::compile(host, sources);
        if (build.verdict != judge::Verdict::Accepted) {
          throw Error(escape_lines(trim(build.message)));
        }
        program->second = std::move(build.program);
      }
      if (!program->second) continue;
      generator.program = &*program->second;
      generators_.push_back(std::move(generator));
    } catch (const Error& error) {
      give_up(generator, std::string("cannot be built: ") + error.what());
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

Generators::Output Generators::run(std::size_t command, std::uint32_t seed) {
  Generator& generator = generators_[command];
  std::list<judge::Worker> worker;
  {
    const std::scoped_lock lock(mutex_);
    if (generator.idle_workers.empty()) {
      generator.idle_workers.emplace_back(host_, *generator.program);
    }
    worker.splice(worker.end(), generator.idle_workers, generator.idle_workers.begin());
  }
  const judge::RunResult run = worker.front().run(
      {.arguments = generator.command.arguments_for(seed, recipe::generated_test_name),
       .limits = generator_limits});
  Output output;
  if (run.exited_with(0)) {
    output.input =
        judge::with_line_feeds(worker.front()
                                   .left_file(recipe::generated_test_name + std::string(".in"))
                                   .value_or(run.out))
            .bytes();
  } else {
    output.failure = "failed with the seed " + std::to_string(seed) + ": " +
                     judge::describe_termination(run) + "\n" + escape_lines(run.err.tail(600));
  }
  const std::scoped_lock lock(mutex_);
  generator.idle_workers.splice(generator.idle_workers.end(), worker);
  return output;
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
  if (!output.input && essential_) give_up(generator, std::string(trim(output.failure)));
  if (generator.runs != trial_runs) return;
  if (generator.valid_runs == 0) {
    give_up(generator, output.input ? "makes only invalid inputs: " + escape_lines(*objection)
                                    : std::string(trim(output.failure)));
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

void Generators::give_up(Generator& generator, const std::string& cause) const {
  const std::string message = "the generator " + quote(generator.command.text, 200) + " " + cause;
  if (essential_) throw Error(message);
  print_warnings({message});
  generator.is_retired = true;
}

}  // namespace joink::problem
