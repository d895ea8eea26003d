#include "judge/jury/input_validators.hpp"

#include <algorithm>
#include <csignal>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/runs/test_result.hpp"
#include "judge/jury/fault.hpp"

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

InputValidators compile_input_validators(const Host& host, const Metadata& metadata,
                                         const std::vector<Validator>& validators) {
  InputValidators all;
  for (const Validator& validator : validators) {
    const Sources sources = load(validator.sources);
    Build build = build_jury_program(host, metadata, sources);
    if (build.verdict == Verdict::Skipped) {
      all.missing.push_back(validator.name);
      all.lacks_toolchain |= !build.language.empty();
      all.warnings.push_back(to_string(validator.where) + ": not run: " + build.message);
      continue;
    }
    // No copy of testlib rejects an input with 0 or with 42, so it does not matter which it is.
    all.compiled.push_back({validator.name,
                            uses_testlib(sources.files) ? Protocol::Any : validator.protocol,
                            program_of(std::move(build), validator, "validator")});
  }
  return all;
}

std::optional<std::string> objection_of(const CompiledValidator& validator, Worker& worker,
                                        const TestCase& test, Seconds time_limit) {
  Job job{.arguments = test.arguments->for_input_validator(validator.name),
          .input = test.input,
          .data_files = test.files,
          .starts_among_files = !test.files.empty(),
          .limits = default_validator_limits,
          .verdict_statuses = {validator_accepts, validator_rejects},
          .may_run_warm = test.may_run_warm};
  job.limits.time = time_limit;
  std::ranges::copy(test.arguments->submission, std::back_inserter(job.arguments));
  const RunResult run = worker.run(job);
  if (!has_decided(run, validator.program)) {
    throw Error(fault_of("the validator " + escape(validator.name), run).message);
  }
  if (accepts(run, validator.protocol)) return std::nullopt;
  return fmt::format("{} rejects it: {}", validator.name, reason_for_rejection(run));
}

}  // namespace joink::judge
