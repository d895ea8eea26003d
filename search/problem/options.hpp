// Says which problem a search is of: a package, loose programs, or a package with some of its
// programs replaced.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/options/overrides.hpp"

namespace joink::search {

struct ProblemOptions {
  std::optional<std::string> package;
  std::optional<std::string> adopter;  // This package is to take what is found.
  std::optional<std::string> group;
  bool samples_only = false;  // Nothing that made a secret test may feed the search.

  std::optional<std::string> reference;
  std::optional<std::string> constraints;  // This is their text, or a file that has it.
  std::optional<std::string> validator;
  judge::Overrides overrides;
  bool accepts_near_misses = false;
  std::vector<std::string> generators;  // Each is a command.
  std::vector<std::string> examples;    // Each is a file, or a plain folder of tests.

  std::string tested;  // The program at this path is the reference only if no other can be.
  bool needs_no_answers = false;  // Nothing is to be judged, so no solution is built.
  std::uint64_t seed = 1;
  std::set<std::string, std::less<>> left_out;  // These strategies and passes are not used.
  std::function<void(const judge::Warnings&)> warn = [](const judge::Warnings&) {};

  std::optional<std::string> package_or_adopter() const { return package ? package : adopter; }
  // A plain folder may hold the tests of several programs, and gives those of these.
  std::vector<std::string> programs() const {
    return tested.empty() ? std::vector<std::string>() : std::vector{tested};
  }
  bool names_loose_programs() const {
    return reference || constraints || validator || overrides.tolerance || overrides.checker ||
           overrides.interactor || accepts_near_misses || !generators.empty() || !examples.empty();
  }
  // Throws the error for a `group` that is none of these.
  [[noreturn]] void refuse_group(const std::vector<std::string>& known) const;
};

}  // namespace joink::search
