#include "search/programs/generators.hpp"

#include <algorithm>
#include <set>

#include "common/text/escape.hpp"
#include "judge/options/find_submissions.hpp"
#include "recipe/generators_yaml.hpp"

namespace joink::search {
namespace {

constexpr judge::RunLimits generator_limits{
    .time = judge::Seconds(30), .output_mib = 256, .overrun = 1};

// The package's generators made its secret tests, and may hold parts of them.
std::vector<recipe::GeneratorCommand> generator_commands(const ProblemPrograms& programs) {
  std::vector<recipe::GeneratorCommand> commands;
  for (const std::string& text : programs.options.generators) {
    judge::Sources& program =
        commands.emplace_back(recipe::parse_command(text, {"--generator"})).program;
    program = judge::users_program(program.path);
  }
  if (commands.empty() && !programs.options.samples_only) {
    std::ranges::copy_if(recipe::read_generator_commands(programs.package),
                         std::back_inserter(commands), &recipe::GeneratorCommand::uses_seed);
  }
  return commands;
}

Generator::Output run_generator(const judge::Jury& jury, const judge::JuryProgram& program,
                                const recipe::GeneratorCommand& command, std::uint32_t seed) {
  const std::string file = recipe::generated_test_name + std::string(".in");
  const auto generate = [&](bool may_run_warm) {
    return jury.generate(program, command.arguments_for(seed, recipe::generated_test_name), {file},
                         generator_limits, may_run_warm);
  };
  auto run = generate(true);
  // A warm run leaves no file, and is blamed for nothing.
  const bool is_late = run.fault && run.fault->result.verdict == judge::Verdict::TimeLimit;
  if (!is_late && (run.fault || run.value.file_or_printed(file).size() == 0)) run = generate(false);
  const auto& [generated, fault] = run;
  if (fault) return {.failure = fault->message};
  return {.input = judge::with_line_feeds(generated.file_or_printed(file)).bytes()};
}

}  // namespace

std::vector<Generator> build_generators(const ProblemPrograms& programs) {
  const judge::Jury& jury = programs.jury;
  const bool are_the_users = !programs.options.generators.empty();
  std::vector<Generator> generators;
  std::set<const judge::JuryProgram*> broken;
  for (const recipe::GeneratorCommand& command : generator_commands(programs)) {
    const std::string path = recipe::parse_command(command.text, {}).program.path;
    const judge::JuryProgram& program = jury.generator(path, {path}, command.program);
    const std::string name = quote(command.text, 200);
    if (const auto failure = program.build_failure()) {
      const std::string message = "the generator " + name + " cannot be built: " + *failure;
      if (are_the_users) throw Error(message);
      if (broken.insert(&program).second) programs.options.warn({message});
      continue;
    }
    generators.push_back({.name = name,
                          .takes_seed = command.uses_seed(),
                          .is_essential = are_the_users,
                          .run = [&jury, &program, command](std::uint32_t seed) {
                            return run_generator(jury, program, command, seed);
                          }});
  }
  return generators;
}

}  // namespace joink::search
