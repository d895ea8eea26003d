// Looks for a small input that a student's program fails. The search starts from the samples alone,
// because a secret test that has been shrunk still gives some of itself away.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "classroom/grades/gradebook.hpp"
#include "search/problem/problem.hpp"

namespace joink::judge {

class CounterexampleSearch {
 public:
  // Throws Error if the problem cannot be searched.
  CounterexampleSearch(Settings settings, search::ProblemOptions options,
                       const search::BuiltInProblem& built_in);

  // Returns an account of a counterexample, or nothing if it finds none that is safe to show.
  // Throws Error if it cannot search.
  const std::string& find(const GradebookRow& row);

 private:
  std::string seek(const Sources& program);
  bool shows_a_secret_test(const std::string& input) const;

  Host host_;
  std::unique_ptr<search::Problem> problem_;
  std::map<std::string, std::string>
      accounts_;  // The keys are digests, so a copy is searched once.
};

}  // namespace joink::judge
