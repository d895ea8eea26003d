// A small package whose tests come from generators.yaml, with programs that are lines of shell.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/testing/problem.hpp"

namespace joink::testing {

// The generator `say` prints its first argument. The validator takes numbers up to its argument.
struct GeneratedProblem : Problem {
  GeneratedProblem() : Problem("problem_format_version: 2025-09\nname: Double\n") {
    script("problem/generators/say", "echo \"$1\"");
    solution("problem/submissions/accepted/right");
    script("problem/input_validators/range",
           R"(read -r n _; [ "$n" -le "${1:-1000}" ] && exit 42; echo too large; exit 43)");
  }

  void list_tests(const std::string& secret_data) const {
    write("problem/generators/generators.yaml",
          "data:\n  secret:\n    data: " + secret_data + "\n");
  }
  Finished build(std::vector<std::string> words = {"problem"}) const {
    words.insert(words.begin(), {"joink-package", "build"});
    return run(words, launch());
  }
  std::string secret(const std::string& name) const { return read("problem/data/secret/" + name); }
  bool holds(const std::string& name) const {
    return std::filesystem::exists(path("problem/" + name));
  }
};

}  // namespace joink::testing
