// Runs the programs of a build, each in a sandbox that stays for the next test. Each thread has its
// own. A program that fails is a TestFault. One that takes too long is a TooSlow, which ends the
// build, since the next test would probably take as long.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/grading/input_validators.hpp"
#include "judge/package/model/test_case.hpp"
#include "packager/build/toolbox.hpp"

namespace joink::packager {

class TooSlow : public Error {
 public:
  using Error::Error;
};

struct Generated {
  judge::DataFiles files;  // The keys are extensions.
  judge::Seconds time{};
};

// Returns the command with its seed filled in, and in quotes.
std::string shown_command(const recipe::GeneratorCommand& command, std::uint32_t seed);

class Workbench {
 public:
  Workbench(const BuildContext& context, const judge::Package& package, const Toolbox& toolbox)
      : context_(context), package_(package), toolbox_(toolbox) {}

  // Tries the rule's seed, and then as many of the next ones as `retries` allows.
  Generated generate(const judge::Program& generator, const recipe::TestRule& rule);

  // Returns the first input validator's objection, if any has one.
  std::optional<std::string> objection(const judge::TestCase& test);

  // `name` stands for the solution in messages.
  judge::Data answer(const judge::Program& solution, const std::string& name,
                     const judge::TestCase& test);

  // Returns the .interaction file of a sample of an interactive or multi-pass problem.
  std::string interaction(const judge::Program& solution, const std::string& name,
                          judge::TestCase test);

 private:
  judge::Worker& worker_for(const judge::Program& program);

  const BuildContext& context_;
  const judge::Package& package_;
  const Toolbox& toolbox_;
  std::map<const judge::Program*, judge::Worker> workers_;
  std::optional<judge::InputValidators> validators_;
};

}  // namespace joink::packager
