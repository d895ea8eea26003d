// All that the engine is told of a problem, besides what its examiners observe.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "constraints/draw/draft.hpp"

namespace joink::search {

// A program of the problem's that makes an input from a seed.
struct Generator {
  struct Output {
    std::optional<std::string> input;
    std::string failure;  // If there is no input, this names the generator and says why.
  };

  std::string name;  // It is fit to print.
  bool takes_seed = true;
  bool is_essential = false;  // The user named it, so its fault ends the search with an Error.
  std::function<Output(std::uint32_t seed)> run;  // Any thread may call this.
};

// Which programs take as long to start as many native ones take to run. The engine goes by this and
// not by measured times, which would make a seed's inputs differ from run to run.
struct SlowStarters {
  bool validator = false;
  bool reference = false;
  bool submission = false;
};

struct EngineOptions {
  std::uint64_t seed = 1;
  std::vector<std::string>
      examples;  // They are valid. Without any, it starts from generated inputs.
  std::optional<joink::constraints::Constraints> constraints;  // With these, nothing is guessed.
  std::vector<Generator> generators;
  joink::constraints::Dictionary dictionary;
  // Otherwise nothing is learnt from made-up inputs, and they keep to what the examples show.
  bool can_validate = true;
  bool has_answers = true;  // The reference prints them, and takes no part in a dialogue.
  SlowStarters slow;
  std::set<std::string, std::less<>> left_out;  // These strategies and passes are not used.
};

}  // namespace joink::search
