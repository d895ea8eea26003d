#include "judge/verify/inspector.hpp"

#include <algorithm>
#include <iterator>

#include "common/cli/interrupt.hpp"
#include "judge/grading/judging/kept_results.hpp"
#include "judge/grading/judging/result_keys.hpp"
#include "judge/process/threads.hpp"

namespace joink::judge {
namespace {

// A complaint is kept as the message of a wrong answer.
Complaint reuse_or_inspect(KeptResults& kept, const Host& host, const Inspection& inspection,
                           const Jury& jury, const Test& test) {
  const auto digest_test = [&] {
    return digest_of(digest_of_test(host, jury.package(), test,
                                    {".in", ".ans", ".out", ".ans.statement", ".interaction"}),
                     test.is_sample());
  };
  const TestResult result = kept.reuse_or(digest_test, [&] {
    const Complaint complaint = inspection.inspect(jury, test);
    return TestResult{.verdict = complaint ? Verdict::WrongAnswer : Verdict::Accepted,
                      .message = complaint.value_or("")};
  });
  return is_failure(result.verdict) ? Complaint(result.message) : std::nullopt;
}

}  // namespace

Inspector::Inspector(const Host& host, const Package& package, Warnings& warnings)
    : host_(host), jury_(host, package) {
  std::ranges::copy(jury_.input_validators().warnings, std::back_inserter(warnings));
  std::ranges::copy(jury_.answer_validators().warnings, std::back_inserter(warnings));
  jury_.output_validators();
}

std::string Inspector::digest_of_inspection(const Inspection& inspection) const {
  const auto digest = [&](const CompiledValidators& validators) {
    return digest_of_validators(validators, jury_.package().metadata);
  };
  const std::string_view id = inspection.id;
  const InputValidators& inputs = jury_.input_validators();
  return digest_of(id, digest(inputs.compiled), inputs.missing,
                   id.ends_with("inputs") ? ""
                                          : digest(jury_.answer_validators().compiled) +
                                                digest(jury_.output_validators()));
}

Check Inspector::run(const Inspection& inspection, const cli::OnProgress& on_progress) const {
  const std::vector<Test>& tests = inspection.tests;
  std::vector<Complaint> complaints(tests.size());
  KeptResults kept(host_, digest_of_inspection(inspection), default_validator_limits.time);
  for_each_index(host_.settings().jobs, tests.size(), [&](std::size_t i) {
    if (on_progress) on_progress(i, tests.size(), inspection.claim);
    try {
      // Another problem of the contest may be timing a run that needs the machine to itself.
      const auto beside_others = host_.machine_lock().shared();
      complaints[i] = reuse_or_inspect(kept, host_, inspection, jury_, tests[i]);
    } catch (const HostFault&) {
      throw;
    } catch (const Error& fault) {
      complaints[i] = fault.what();
    }
    cli::throw_if_interrupted();
  });
  Check check{.id = inspection.id, .claim = inspection.claim, .subjects = tests.size()};
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (complaints[i]) check.surprises.push_back({tests[i].name, *complaints[i]});
  }
  return check;
}

}  // namespace joink::judge
