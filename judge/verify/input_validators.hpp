// A package's input validators, built once and then run by any number of threads.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "judge/compile/program.hpp"
#include "judge/host.hpp"
#include "judge/package/package.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {

// By name.
using InputValidators = std::map<std::string, Program>;

// Those in a language that this host lacks, such as Checktestdata, are left out with a warning.
InputValidators build_input_validators(const Host& host, const Package& package,
                                       Warnings& warnings);

// For one thread.
class InputChecker {
 public:
  InputChecker(const Host& host, const InputValidators& validators)
      : host_(host), validators_(validators) {}

  // The first validator's objection, if any has one. One that is killed, or passes a limit, has
  // decided nothing: that is an Error.
  std::optional<std::string> objection(const Test& test, std::string_view input);

 private:
  const Host& host_;
  const InputValidators& validators_;
  std::map<std::string, Box> boxes_;
};

}  // namespace joink::judge
