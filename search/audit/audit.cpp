#include "search/audit/audit.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "judge/grading/judging/kept_results.hpp"
#include "judge/grading/judging/result_keys.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/sandbox/host_faults.hpp"
#include "search/audit/bounds.hpp"
#include "search/audit/near_misses.hpp"
#include "search/audit/nonsense.hpp"

namespace joink::search {
namespace {

using judge::Warnings;

std::string digest_of_tests(const judge::Host& host, const judge::Package& package,
                            std::initializer_list<const char*> extensions) {
  judge::Digest digest;
  for (const judge::Test& test : package.tests) {
    digest.add(test.name);
    digest.add(test.group);
    digest.add(judge::digest_of_test(host, package, test, extensions));
  }
  for (const judge::Group* group : package.root.flattened()) {
    digest.add(judge::digest_of(group->scoring.require_pass, group->scoring.source));
  }
  digest.add(package.metadata.submit_answer);
  return digest.finish();
}

// The warnings are kept as the lines of a result's message. A test that cannot be read ends the
// audit, and is a surprise to the other checks.
Warnings reuse_or_audit(const judge::Host& host, const judge::Package& package,
                        const judge::CompiledValidators& programs,
                        std::initializer_list<const char*> extensions,
                        const std::function<Warnings()>& audit) try {
  judge::KeptResults kept(
      host, judge::digest_of("audit", judge::digest_of_validators(programs, package.metadata)),
      judge::default_validator_limits.time);
  const auto run = [&] {
    return judge::TestResult{.message = fmt::format("{}", fmt::join(audit(), "\n"))};
  };
  return split_lines(
      kept.reuse_or([&] { return digest_of_tests(host, package, extensions); }, run).message);
} catch (const judge::HostFault&) {
  throw;
} catch (const Error&) {
  return {};
}

// A validator that takes a word for a number has no bounds to speak of.
Warnings audit_inputs(const judge::Host& host, const judge::Jury& jury) {
  // Another problem of the contest may be timing a run that needs the machine to itself.
  const auto beside_others = host.machine_lock().shared();
  const TestSurvey survey = survey_tests(jury.package(), host.settings().jobs);
  if (survey.examples.empty()) return {};
  const NearMisses near_misses = try_near_misses(jury, survey);
  Warnings warnings = near_misses.warnings;
  if (survey.format && !near_misses.accepts_words && !jury.package().metadata.submit_answer) {
    std::ranges::move(unreached_bounds(jury, survey, host.settings().jobs),
                      std::back_inserter(warnings));
  }
  return warnings;
}

}  // namespace

Warnings audit_jury(const judge::Host& host, const judge::Jury& jury) {
  const judge::Package& package = jury.package();
  Warnings warnings;
  if (jury.input_validators().can_accept()) {
    warnings = reuse_or_audit(host, package, jury.input_validators().compiled, {".in"},
                              [&] { return audit_inputs(host, jury); });
  }
  if (!jury.output_validators().empty()) {
    std::ranges::move(
        reuse_or_audit(host, package, jury.output_validators(), {".in", ".ans", ".out"},
                       [&] { return try_nonsense(host, jury); }),
        std::back_inserter(warnings));
  }
  return warnings;
}

}  // namespace joink::search
