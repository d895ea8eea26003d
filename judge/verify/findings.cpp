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

// A verification of chosen submissions need not have an accepted one, unless some were skipped.
std::optional<std::string> Findings::gap() const {
  if (!is_verification() || partial || !surprises().empty()) return std::nullopt;
  if (count(Verdict::Accepted) == 0 && (!narrowed || count(Verdict::Skipped) > 0)) {
    return "no accepted submission was run, so nothing shows that the answers are right";
  }
  if (std::ranges::count(checks, partly_validated_claim, &Check::claim) == 0) return std::nullopt;
  return "a validator's toolchain is missing, so the inputs are not known to be valid";
}

Standing Findings::standing() const {
  if (has_judge_error() || gap()) return Standing::Broken;
  if (!surprises().empty()) return Standing::Surprising;
  return partial ? Standing::Unfinished : Standing::Sound;
}

std::uintmax_t Findings::size_of_failure(const SubmissionResult& result, std::size_t test) const {
  if (input_sizes.empty()) return 0;
  const std::string& message = result.tests[test].message;
  return input_sizes[test] + message.size() - std::min(message.find('\n'), message.size());
}

std::vector<std::uintmax_t> input_sizes_of(const Package& package) {
  std::vector<std::uintmax_t> sizes;
  sizes.reserve(package.tests.size());
  for (const Test& test : package.tests) {
    std::error_code unreadable;
    const std::uintmax_t size = file_size(package.file(test, ".in"), unreadable);
    sizes.push_back(unreadable ? 0 : size);
  }
  return sizes;
}

Standing ContestProblem::standing() const {
  if (findings) return findings->standing();
  return fault.empty() ? Standing::Unfinished : Standing::Broken;
}

}  // namespace joink::judge
