#include "judge/verify/data_checks.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/icpc/data_tree.hpp"
#include "judge/package/missing_data.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/verify/duplicates.hpp"
#include "judge/verify/inspector.hpp"

namespace joink::judge {
namespace {

bool has_file(const Package& package, const Test& test, const char* extension) {
  return is_regular_file(package.file(test, extension));
}

Complaint objection_in(const Validation& validation) {
  return validation.validity == Validity::Invalid ? Complaint(validation.reason) : std::nullopt;
}

// Validators see an input exactly as it is stored, unless the format allows CRLF.
Complaint objection_to_input(const Jury& jury, const Test& test) {
  const Package& package = jury.package();
  const Data input = package.metadata.policies.tests_may_have_crlf
                         ? read_test_file(package, test, ".in")
                         : stored_test_file(package, test, ".in");
  return objection_in(jury.validate({.input = input,
                                     .arguments = test.arguments,
                                     .files = read_extra_files(package, test)})
                          .value_or_throw());
}

Complaint valid_input(const Jury& jury, const Test& test) {
  const Package& package = jury.package();
  for (const char* extension : {".in", ".ans"}) {
    if (package.metadata.policies.tests_may_have_crlf ||
        !exists(symlink_status(package.file(test, extension)))) {
      continue;
    }
    const Data clean = read_test_file(package, test, extension);
    if (clean.size() == file_size(package.file(test, extension))) continue;
    return fmt::format("its {} file has the byte \\r at the ends of lines; save it with LF",
                       extension);
  }
  return objection_to_input(jury, test);
}

Complaint invalid_input(const Jury& jury, const Test& test) {
  return objection_to_input(jury, test) ? Complaint() : "every validator accepts it";
}

Complaint well_formed_answer(const Jury& jury, const Test& test) {
  return objection_in(jury.validate_answer(load_test_case(jury.package(), test)).value_or_throw());
}

// A .out file stands for what a submission prints, which nothing tidies.
Complaint rejection_of(const Jury& jury, const Test& test, const char* extension,
                       const TestScoring& scoring = {}) {
  const TestCase files = load_test_case(jury.package(), test);
  const bool is_answer = std::string_view(extension) == ".ans";
  const TestResult result =
      jury.check(files,
                 is_answer ? files.answer : stored_test_file(jury.package(), test, extension),
                 scoring)
          .value_or_throw();
  if (result.verdict == Verdict::Accepted) return std::nullopt;
  return fmt::format("the checker rejects its {} file{}{}", extension,
                     result.message.empty() ? "" : ": ", result.message);
}

// An answer file may hold anything that helps the validator, unless the statement shows it.
bool answer_is_output(const Package& package, const Test& test) {
  if (package.output_validators.empty()) return true;
  const bool is_replaced = has_file(package, test, ".out") ||
                           has_file(package, test, ".ans.statement") ||
                           has_file(package, test, ".interaction");
  return package.metadata.answers_are_outputs.value_or(test.name.starts_with("sample/") &&
                                                       !is_replaced);
}

Complaint passing_answer(const Jury& jury, const Test& test) {
  return rejection_of(jury, test, ".ans");
}

Complaint passing_shown_output(const Jury& jury, const Test& test) {
  Complaint complaint =
      answer_is_output(jury.package(), test) ? passing_answer(jury, test) : Complaint();
  if (complaint || !has_file(jury.package(), test, ".out")) return complaint;
  return rejection_of(jury, test, ".out");
}

// A malformed or misplaced score would make an output a judge error for a submission.
TestScoring any_score(const Package& package) {
  return {.kind = package.metadata.scored ? ScoreSource::Optional : ScoreSource::Fixed};
}

Complaint valid_output(const Jury& jury, const Test& test) {
  if (Complaint complaint = objection_to_input(jury, test)) return complaint;
  return rejection_of(jury, test, has_file(jury.package(), test, ".out") ? ".out" : ".ans",
                      any_score(jury.package()));
}

Complaint invalid_output(const Jury& jury, const Test& test) {
  if (Complaint complaint = objection_to_input(jury, test)) return complaint;
  const TestResult result =
      jury.check(load_test_case(jury.package(), test),
                 stored_test_file(jury.package(), test, ".out"), any_score(jury.package()))
          .value_or_throw();
  return is_failure(result.verdict) ? Complaint() : "the checker accepts it";
}

const char* claim_about(const InputValidators& validators) {
  if (validators.can_accept()) return "inputs pass the validators";
  if (validators.lacks_toolchain) return partly_validated_claim;
  return validators.compiled.empty() ? "test files are plain text"
                                     : "inputs pass those validators that can run here";
}

class DataChecker {
 public:
  DataChecker(const Host& host, const Package& package, const Selection& selection,
              const cli::OnProgress& on_progress, Findings& findings)
      : findings_(findings),
        package_(package),
        selection_(selection),
        on_progress_(on_progress),
        inspector_(host, package_, findings.warnings) {}

  const Jury& jury() const { return inspector_.jury(); }

  void check_inputs() {
    const InputValidators& inputs = inspector_.jury().input_validators();
    if (inputs.compiled.empty()) findings_.warnings.emplace_back("no input validator was run");
    add({"inputs", claim_about(inputs), valid_input, package_.tests});
    // A validator that cannot run here may be the one to refuse an input.
    if (inputs.can_accept()) {
      add({"invalid_inputs", "invalid inputs fail the validators", invalid_input,
           tests_in("invalid_input")});
    }
    const InputValidators& answers = inspector_.jury().answer_validators();
    if (!answers.compiled.empty()) {
      add({"answer_formats",
           answers.can_accept() ? "answers pass the answer validators"
                                : "answers pass those answer validators that can run here",
           well_formed_answer, package_.tests});
    }
  }

  void check_outputs() {
    if (!package_.metadata.has_one_output()) return;
    add({"answers", "answers pass the checker", passing_shown_output, package_.tests});
    check_other_answers();
    add({"valid_outputs", "valid outputs pass the checker", valid_output,
         tests_in("valid_output")});
    add({"invalid_outputs", "invalid outputs fail the checker", invalid_output,
         tests_in("invalid_output")});
  }

  void warn_of_unused_data() {
    if (!package_.metadata.policies.finds_files_by_folder) return;
    for (const auto& [name, is_folder] : package_.folder.members("data", findings_.warnings)) {
      if (used_.contains(name)) continue;
      if (!is_folder && !name.ends_with(".in")) continue;
      warn(package_.folder.place("data/" + name), "it is neither run nor checked",
           findings_.warnings);
    }
  }

 private:
  void add(Inspection inspection) {
    std::erase_if(inspection.tests, [&](const Test& test) { return !selection_.has_test(test); });
    if (inspection.tests.empty()) return;
    findings_.checks.push_back(inspector_.run(inspection, on_progress_));
  }

  // The 2023-07 draft had these folders in the plural for a while.
  std::vector<Test> tests_in(const std::string& folder) {
    std::vector<Test> tests;
    for (const std::string& name : {folder, folder + "s"}) {
      used_.insert(name);
      std::ranges::move(read_validator_tests(package_, name, findings_.warnings),
                        std::back_inserter(tests));
    }
    return tests;
  }

  // Most setters mean every answer to be a right output, though the format does not ask for it.
  void check_other_answers() {
    if (package_.metadata.answers_are_outputs) return;
    std::vector<Test> others;
    std::ranges::copy_if(package_.tests, std::back_inserter(others), [&](const Test& test) {
      return selection_.has_test(test) && !answer_is_output(package_, test) &&
             !has_file(package_, test, ".out");
    });
    const std::vector<Surprise> rejected =
        inspector_.run({"", "answers pass the checker", passing_answer, others}, on_progress_)
            .surprises;
    if (rejected.empty()) return;
    findings_.checks.back().subjects -= rejected.size();
    const std::string& reason = rejected.front().message;
    findings_.warnings.push_back(
        fmt::format("the checker would not take {} as output, which the format allows; for {}, {}",
                    count_of(std::ssize(rejected), ".ans file"), rejected.front().subject,
                    escape(reason.substr(0, reason.find('\n')))));
  }

  Findings& findings_;
  const Package& package_;
  const Selection& selection_;
  const cli::OnProgress& on_progress_;
  Inspector inspector_;
  std::set<std::string> used_ = {"sample", "secret"};
};

}  // namespace

void check_data(const Host& host, const Package& package, const Selection& selection,
                const cli::OnProgress& on_progress, Findings& findings, const Audit& audit) {
  if (const auto lack = lack_of_secret_tests(package)) {
    findings.checks.push_back({"secret_tests", "there is a secret test", 1, {{"secret", *lack}}});
  }
  if (on_progress) on_progress(0, 1, "building the validators");
  auto beside_others = host.machine_lock().shared();
  DataChecker checker(host, package, selection, on_progress, findings);
  beside_others.unlock();
  checker.check_inputs();
  checker.check_outputs();
  checker.warn_of_unused_data();
  findings.checks.push_back(check_duplicates(package, selection, findings.warnings));
  if (!audit || !selection.tests.empty()) return;
  if (on_progress) on_progress(0, 1, "auditing the jury");
  std::ranges::move(audit(host, checker.jury()), std::back_inserter(findings.warnings));
}

}  // namespace joink::judge
