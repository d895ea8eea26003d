// A compiled program, as a value: all that is needed to run it in any sandbox.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/runner/limits.hpp"
#include "judge/sandbox/file_set.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

// A command from languages.yaml, with what is known before a sandbox and limits are chosen.
struct CommandTemplate {
  std::vector<std::string> words;
  std::map<std::string, std::string> values;
  std::vector<std::string> sources;  // These replace the word "{sources}".

  std::vector<std::string> fill(const std::string& folder, const RunLimits& limits) const;
};

struct Program {
  FileSet files;
  CommandTemplate command;
  View view;
  std::vector<std::string> out_of_memory;  // What its runtime prints when memory runs out.
  bool is_ready_made = false;              // The user gave an executable, and no sources.
};

}  // namespace joink::judge
