#include "judge/verify/findings.hpp"

#include <algorithm>
#include <cmath>

#include "judge/package/model/test_data.hpp"

namespace joink::judge {
namespace {

std::string start_of_input(const Package& package, const Test& test) try {
  constexpr std::size_t most_bytes = 2048;
  return stored_test_file(package, test, ".in").head(most_bytes);
} catch (const std::runtime_error&) {
  return "";  // The test's verdict says why.
}

}  // namespace

// A slow submission that was stopped too early to show the margin may well keep it.
std::optional<Seconds> TimeRange::proposed_limit(const Timing& timing) const {
  if (!slowest_accepted || slowest_accepted->at_least) return std::nullopt;
  const Seconds least = slowest_accepted->time * timing.accepted_to_limit;
  const bool has_most =
      fastest_too_slow &&
      !(fastest_too_slow->at_least && fastest_too_slow->time < least * timing.limit_to_too_slow);
  for (const Seconds step : {timing.resolution, timing.resolution / 10, Seconds(0.001)}) {
    const Seconds limit = std::max(1.0, std::ceil(least / step)) * step;
    if (!has_most || limit * timing.limit_to_too_slow <= fastest_too_slow->time) return limit;
  }
  return std::nullopt;
}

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

void read_failed_inputs(Findings& findings) {
  for (const SubmissionResult& result : findings.results) {
    for (std::size_t i = 0; i < result.tests.size(); ++i) {
      if (!is_failure(result.tests[i].verdict) || findings.failed_inputs.contains(i)) continue;
      findings.failed_inputs[i] = start_of_input(findings.package, findings.package.tests[i]);
    }
  }
}

Standing ContestProblem::standing() const {
  if (findings) return findings->standing();
  return fault.empty() ? Standing::Unfinished : Standing::Broken;
}

}  // namespace joink::judge
