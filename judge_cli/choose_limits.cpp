#include "judge_cli/choose_limits.hpp"

#include "judge/verify/time_limit.hpp"

namespace joink::judge {

void choose_limits(const Host& host, const Package& whole, const cli::OnProgress& on_progress,
                   Findings& findings) {
  const RunLimits stated = findings.limits = host.settings().applied_to(whole.metadata.limits);
  try {
    findings.limits = limits_for(host, whole, on_progress, &findings.warnings);
  } catch (const std::runtime_error& fault) {
    findings.warnings.push_back(std::string("no time limit can be derived: ") + fault.what());
  }
  findings.has_derived_time_limit = findings.limits.time != stated.time;
}

}  // namespace joink::judge
