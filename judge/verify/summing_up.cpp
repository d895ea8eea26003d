#include "judge/verify/summing_up.hpp"

#include <algorithm>

#include "judge/verify/time_range.hpp"

namespace joink::judge {

void sum_up(Findings& findings) {
  Check check{.id = "submissions",
              .claim = "submissions earn what is expected",
              .subjects = findings.results.size() - findings.count(Verdict::Skipped)};
  for (std::size_t i = 0; i < findings.results.size(); ++i) {
    const Assessment& assessment = findings.assessments[i];
    for (const std::string& complaint : assessment.complaints) {
      check.surprises.push_back({findings.results[i].name, complaint});
    }
    std::ranges::copy(assessment.warnings, std::back_inserter(findings.warnings));
  }
  if (check.subjects > 0) findings.checks.push_back(std::move(check));
  if (findings.partial) return;
  if (!findings.narrowed && findings.count(Verdict::Accepted) == 0) {
    findings.warnings.emplace_back("no submission is accepted");
  }
  add_time_range(findings);
}

void forbid_warnings(Findings& findings) {
  if (!findings.is_verification() || findings.gap()) return;
  Check check{.id = "warnings", .claim = "nothing earns a warning", .subjects = 1};
  for (const std::string& warning : findings.warnings) {
    check.surprises.push_back({"warning", warning});
  }
  findings.checks.push_back(std::move(check));
}

}  // namespace joink::judge
