// Has joink-stress look for a small input that a student's program fails. It runs as a program of
// its own, since it is built on the judge. Its search starts from the samples alone, because a
// secret test that has been shrunk still gives some of itself away.
#pragma once

#include <string>
#include <vector>

#include "classroom/grades/gradebook.hpp"

namespace joink::judge {

class CounterexampleSearch {
 public:
  // `options` are those words of a command line that tell how a program runs. `package` is empty
  // for the built-in problem.
  CounterexampleSearch(const Findings& findings, std::string package,
                       std::vector<std::string> options);

  // Returns the command with which a student who has the package can search.
  std::string command_for(const GradebookRow& row) const;

  // Returns joink-stress's account of a counterexample, or nothing if it finds none that is safe to
  // show. Throws Error with joink-stress's message if that cannot search.
  std::string find(const GradebookRow& row) const;

 private:
  std::string run_stress(std::vector<std::string> words) const;
  bool shows_a_secret_test(const std::string& input) const;

  const Findings& findings_;
  std::string package_;
  std::vector<std::string> options_;
};

}  // namespace joink::judge
