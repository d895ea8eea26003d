#include "judge/verify/inspector.hpp"

#include "common/cli/interrupt.hpp"
#include "judge/grading/judging/kept_results.hpp"
#include "judge/grading/judging/result_keys.hpp"
#include "judge/package/icpc/programs.hpp"
#include "judge/process/threads.hpp"

namespace joink::judge {
namespace {

// An answer validator is built and called as an input validator is.
CompiledValidators compile_answer_validators(const Host& host, const Package& package,
                                             Warnings& warnings) {
  const Package stand_in{.folder = package.folder,
                         .metadata = package.metadata,
                         .input_validators = validators_in(package, "answer_validators", warnings)};
  return compile_input_validators(host, stand_in, warnings);
}

// A complaint is kept as the message of a wrong answer.
Complaint reuse_or_inspect(KeptResults& kept, const Host& host, const Inspection& inspection,
                           Jury& jury, const Test& test) {
  const auto digest_test = [&] {
    return digest_of(digest_of_test(host, jury.package, test,
                                    {".in", ".ans", ".out", ".ans.statement", ".interaction"}),
                     test.name.starts_with("sample/"));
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
    : host_(host),
      package_(package),
      input_validators_(compile_input_validators(host, package, warnings)),
      answer_validators_(compile_answer_validators(host, package, warnings)),
      output_validators_(compile_output_validators(host, package)) {}

std::string Inspector::digest_of_inspection(const Inspection& inspection) const {
  const auto digest = [&](const CompiledValidators& validators) {
    return digest_of_validators(validators, package_.metadata);
  };
  const std::string_view id = inspection.id;
  return digest_of(
      id, digest(input_validators_),
      id.ends_with("inputs") ? "" : digest(answer_validators_) + digest(output_validators_));
}

Check Inspector::run(const Inspection& inspection, const cli::OnProgress& on_progress) const {
  const std::vector<Test>& tests = inspection.tests;
  std::vector<Complaint> complaints(tests.size());
  KeptResults kept(host_, digest_of_inspection(inspection), default_validator_limits.time);
  std::atomic<std::size_t> next = 0;
  on_threads(std::min<std::size_t>(host_.settings().jobs, tests.size()), [&](const auto& failed) {
    Jury jury{.package = package_,
              .inputs = {host_, input_validators_},
              .answers = {host_, answer_validators_},
              .outputs = {host_, package_.metadata, output_validators_}};
    for (std::size_t i = next++; i < tests.size() && !failed; i = next++) {
      if (on_progress) on_progress(i, tests.size(), inspection.claim);
      try {
        // Another problem of the contest may be timing a run that needs the machine to itself.
        const auto beside_others = host_.machine_lock().shared();
        complaints[i] = reuse_or_inspect(kept, host_, inspection, jury, tests[i]);
      } catch (const HostFault&) {
        throw;
      } catch (const Error& fault) {
        complaints[i] = fault.what();
      }
      cli::throw_if_interrupted();
    }
  });
  Check check{.id = inspection.id, .claim = inspection.claim, .subjects = tests.size()};
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (complaints[i]) check.surprises.push_back({tests[i].name, *complaints[i]});
  }
  return check;
}

}  // namespace joink::judge
