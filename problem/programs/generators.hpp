// Runs a problem's generators with new seeds, and stops using one that crashes, ignores its seed,
// or makes only invalid inputs.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/jury/jury.hpp"
#include "recipe/generators_yaml.hpp"

namespace joink::problem {

class Generators {
 public:
  // A fault of a generator that is `essential`, because the user named it, is thrown as an Error.
  // Any other earns a warning.
  Generators(const judge::Jury& jury, const std::vector<recipe::GeneratorCommand>& commands,
             bool essential);

  bool empty() const;

  // Chooses up to `count` commands, in turn. Those whose inputs are large get fewer turns.
  std::vector<std::size_t> choose(std::size_t count);

  // What a run gave: an input, or else the words for its failure.
  struct Output {
    std::optional<std::string> input;
    std::string failure;
  };

  // Any thread may call this.
  Output run(std::size_t command, std::uint32_t seed) const;

  // Takes note of a run, and of the validator's objection to its input.
  void learn(std::size_t command, const Output& output,
             const std::optional<std::string>& objection);

  // Forgets whose turn it is, so that each search makes the same choices.
  void restart();

 private:
  struct Generator {
    recipe::GeneratorCommand command;
    const judge::JuryProgram* program;
    bool is_retired = false;
    std::size_t runs = 0;
    std::size_t valid_runs = 0;
    std::set<std::size_t> hashes;  // They are of its first few inputs.
    std::size_t turns_to_skip = 0;
  };

  void give_up(Generator& generator, const std::string& complaint) const;

  const judge::Jury& jury_;
  bool essential_;
  std::vector<Generator> generators_;
  std::size_t turn_ = 0;
};

}  // namespace joink::problem
