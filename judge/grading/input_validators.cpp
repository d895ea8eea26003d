#include "judge/grading/input_validators.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/grading/runs/test_result.hpp"

namespace joink::judge {
namespace {

// Many validators say no through a failed assertion, which ends in SIGABRT.
bool has_decided(const RunResult& run, const Program& validator) {
  const Termination& end = run.termination;
  if (!validator.statuses.empty()) {
    return std::ranges::any_of(validator.statuses,
                               [&](int status) { return run.exited_with(status); });
  }
  return run.exited_with(end.exit_status) ||
         (end.signal == SIGABRT && verdict_of(run) == Verdict::RunTimeError);
}

bool accepts(const RunResult& run, Protocol protocol) {
  return (protocol != Protocol::Testlib && run.exited_with(validator_accepts)) ||
         (protocol != Protocol::Icpc && run.exited_with(0));
}

std::string reason_for_rejection(const RunResult& run) {
  constexpr std::size_t most = TestResult::max_excerpt;
  std::string said(trim(run.err.head(most) + run.out.head(most)).substr(0, most));
  if (!said.empty()) return said;
  return describe_termination(run) + (run.exited_with(0) ? ", not 42" : "");
}

}  // namespace

InputValidators::InputValidators(const Host& host, const CompiledValidators& validators)
    : validators_(validators) {
  for (const CompiledValidator& validator : validators) {
    workers_.emplace_back(host, validator.program);
  }
}

std::optional<std::string> InputValidators::objection(const Data& input,
                                                      const TestArguments& arguments,
                                                      const DataFiles& files, Seconds time_limit) {
  for (std::size_t i = 0; i < validators_.size(); ++i) {
    const CompiledValidator& validator = validators_[i];
    Job job{.arguments = arguments.for_input_validator(validator.name),
            .input = input,
            .data_files = files,
            .starts_among_files = !files.empty(),
            .limits = default_validator_limits,
            .verdict_statuses = {validator_accepts, validator_rejects}};
    job.limits.time = time_limit;
    job.arguments.insert(job.arguments.end(), arguments.submission.begin(),
                         arguments.submission.end());
    const RunResult run = workers_[i].run(job);
    if (!has_decided(run, validator.program)) {
      const std::string said(trim(run.err.tail(TestResult::max_excerpt)));
      throw Error(fmt::format("the validator {} failed: {}{}{}", escape(validator.name),
                              describe_termination(run), said.empty() ? "" : "\n",
                              escape_lines(said)));
    }
    if (!accepts(run, validator.protocol)) {
      return fmt::format("{} rejects it: {}", validator.name, reason_for_rejection(run));
    }
  }
  return std::nullopt;
}

}  // namespace joink::judge
