// A program's command line, as a table. Parsing, --help, the man page, shell completion and the
// reference in docs/ are all made from it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/cli/arguments.hpp"

namespace joink::cli {

inline constexpr int exit_yes = 0;
inline constexpr int exit_finding = 1;  // Invalid input, rejected submission, counterexample.
inline constexpr int exit_trouble = 2;  // The program could not do its job.

struct Option {
  std::string name;  // Without the dashes.
  // The value is named like "FILE", or like "[CASE]" if it may be left out, which then reads as "".
  // A flag has neither a value nor choices.
  std::string value;
  std::vector<std::string> choices;  // The only values allowed, if any are listed.
  bool repeatable = false;
  std::string help;
};

using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Example {
  std::string command;
  std::string purpose;
};

struct Command {
  std::string name;  // Empty for the only command of a program.
  // Such as "INPUT [ANSWER]" or "FILE...". The brackets and dots decide how many are allowed.
  std::string operands;
  std::string description;  // The first sentence serves as a summary.
  Options options;
  std::vector<Example> examples;
  std::function<int(const Arguments&)> run;  // Returns the exit status.
};

struct CommandLine {
  std::string name;
  std::string summary;  // Lower case, without a full stop.
  std::vector<Command> commands;
  int trouble_status = exit_trouble;
};

// Parses, runs, flushes standard output, and turns every exception into a message and
// `trouble_status`. SIGPIPE and SIGXFSZ are ignored, so that a failed write is an error.
int run_main(CommandLine (*describe)(), int argc, char** argv) noexcept;

}  // namespace joink::cli
