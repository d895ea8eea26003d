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

Standing Findings::standing() const {
  if (has_judge_error()) return Standing::Broken;
  if (!surprises().empty()) return Standing::Surprising;
  return partial ? Standing::Unfinished : Standing::Sound;
}

std::vector<std::uintmax_t> input_sizes_of(const Package& package) {
  std::vector<std::uintmax_t> sizes;
  sizes.reserve(package.tests.size());
  for (const Test& test : package.tests) {
    std::error_code unreadable;
    sizes.push_back(file_size(package.file(test, ".in"), unreadable));
  }
  return sizes;
}

Standing ContestProblem::standing() const {
  if (findings) return findings->standing();
  return fault.empty() ? Standing::Unfinished : Standing::Broken;
}

}  // namespace joink::judge
