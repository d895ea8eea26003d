#include "judge/verify/findings.hpp"

#include <algorithm>

namespace joink::judge {

std::vector<Surprise> Findings::surprises() const {
  std::vector<Surprise> all;
  for (const Check& check : checks) {
    all.insert(all.end(), check.surprises.begin(), check.surprises.end());
  }
  return all;
}

std::size_t Findings::count(Verdict verdict) const {
  return std::ranges::count(results, verdict, &SubmissionResult::verdict);
}

bool Findings::has_judge_error() const {
  return std::ranges::any_of(results, &SubmissionResult::has_judge_error);
}

}  // namespace joink::judge
