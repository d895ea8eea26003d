// A small ICPC package to try joink-judge on, with submissions that are lines of shell.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/testing/process.hpp"
#include "common/testing/scratch.hpp"

namespace joink::testing {

// The package is the folder "problem". The judge runs beside it, with a cache of its own.
class Problem : public Scratch {
 public:
  explicit Problem(const std::string& problem_yaml = "name: Double\n") {
    write("problem/problem.yaml", problem_yaml);
  }

  void add_test(const std::string& name, const std::string& input,
                const std::string& answer) const {
    write("problem/data/" + name + ".in", input + "\n");
    write("problem/data/" + name + ".ans", answer + "\n");
  }

  // Adds a test that asks for twice `number`.
  void add_test(const std::string& name, int number) const {
    add_test(name, std::to_string(number), std::to_string(2 * number));
  }

  std::string script(const std::string& name, const std::string& body) const {
    std::filesystem::permissions(write(name, "#!/bin/sh\n" + body + "\n"),
                                 std::filesystem::perms(0755));
    return name;
  }

  // Writes a script that doubles its input, after `first` has had a look at it as $n.
  std::string solution(const std::string& name, const std::string& first = "") const {
    return script(name, "read -r n\n" + first + "\necho $((2 * n))");
  }

  Launch launch() const {
    return {
        .folder = path(),
        .environment = {"XDG_CACHE_HOME=" + path("cache"), "XDG_CONFIG_HOME=" + path("config")}};
  }

  Finished judge(std::vector<std::string> words) const {
    words.insert(words.begin(), {"joink-judge", "run", "--package", "problem"});
    return run(words, launch());
  }

  Finished verify(std::vector<std::string> words = {}) const {
    words.insert(words.begin(), {"joink-judge", "verify", "problem"});
    return run(words, launch());
  }
};

}  // namespace joink::testing
