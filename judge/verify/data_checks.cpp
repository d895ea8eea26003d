#include "judge/verify/data_checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/interrupt.hpp"
#include "judge/grading/input_validators.hpp"
#include "judge/grading/output_validator.hpp"
#include "judge/package/test_data.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/hash.hpp"

namespace joink::judge {
namespace {

using Complaint = std::optional<std::string>;

// One thread's validators.
struct Jury {
  const Package& package;
  InputValidators inputs;
  OutputValidator outputs;

  // Validators see an input exactly as it is stored.
  Complaint objection(const Test& test) {
    return inputs.objection(stored_test_file(package, test, ".in"), *test.arguments);
  }

  TestResult check(const Test& test, const char* output_extension) {
    return outputs.check(load_test_case(package, test),
                         stored_test_file(package, test, output_extension));
  }
};

Complaint valid_input(Jury& jury, const Test& test) {
  for (const char* extension : {".in", ".ans"}) {
    const Data clean = read_test_file(jury.package, test, extension);
    if (clean.size() == file_size(jury.package.file(test, extension))) continue;
    return fmt::format("its {} file has the byte \\r at the ends of lines; save it with LF",
                       extension);
  }
  return jury.objection(test);
}

Complaint invalid_input(Jury& jury, const Test& test) {
  return jury.objection(test) ? Complaint() : "every validator accepts it";
}

Complaint accepted(Jury& jury, const Test& test, const char* extension) {
  const TestResult result = jury.check(test, extension);
  if (result.verdict == Verdict::Accepted) return std::nullopt;
  return fmt::format("the checker rejects its {} file: {}", extension, result.message);
}

Complaint valid_answer(Jury& jury, const Test& test) {
  const Complaint complaint = accepted(jury, test, ".ans");
  const bool shows_output = !complaint && is_regular_file(jury.package.file(test, ".out"));
  return shows_output ? accepted(jury, test, ".out") : complaint;
}

Complaint invalid_output(Jury& jury, const Test& test) {
  return is_failure(jury.check(test, ".out").verdict) ? Complaint() : "the checker accepts it";
}

struct Inspection {
  const char* id;
  const char* claim;
  Complaint (*inspect)(Jury&, const Test&);
  std::vector<Test> tests;
};

class Inspector {
 public:
  Inspector(const Host& host, const Package& package, Warnings& warnings)
      : host_(host),
        package_(package),
        input_validators_(compile_input_validators(host, package, warnings)),
        output_validators_(compile_output_validators(host, package)) {}

  bool has_input_validators() const { return !input_validators_.empty(); }

  Check run(const Inspection& inspection, const cli::OnProgress& on_progress) const {
    const std::vector<Test>& tests = inspection.tests;
    std::vector<Complaint> complaints(tests.size());
    std::atomic<std::size_t> next = 0;
    on_threads(std::min<std::size_t>(host_.settings().jobs, tests.size()), [&](const auto& failed) {
      Jury jury{
          package_, {host_, input_validators_}, {host_, package_.metadata, output_validators_}};
      for (std::size_t i = next++; i < tests.size() && !failed; i = next++) {
        cli::throw_if_interrupted();
        if (on_progress) on_progress(i, tests.size(), inspection.claim);
        try {
          complaints[i] = inspection.inspect(jury, tests[i]);
        } catch (const HostFault&) {
          throw;
        } catch (const Error& fault) {
          complaints[i] = fault.what();
        }
      }
    });
    Check check{.id = inspection.id, .claim = inspection.claim, .subjects = tests.size()};
    for (std::size_t i = 0; i < tests.size(); ++i) {
      if (complaints[i]) check.surprises.push_back({tests[i].name, *complaints[i]});
    }
    return check;
  }

 private:
  const Host& host_;
  const Package& package_;
  CompiledValidators input_validators_;
  CompiledValidators output_validators_;
};

// A link is how a setter puts one test in two groups on purpose.
Check check_duplicates(const Package& package) {
  Check check{
      .id = "duplicates", .claim = "no test repeats another", .subjects = package.tests.size()};
  std::map<std::string, const Test*> seen;
  for (const Test& test : package.tests) {
    const std::filesystem::path path = package.file(test, ".in");
    if (is_symlink(path) || !is_regular_file(path) || file_size(path) > max_test_file_bytes) {
      continue;
    }
    const std::string key = fmt::format("{} {}", hash(Data::of_file(path)),
                                        fmt::join(test.arguments->submission, "\n"));
    const Test& first = *seen.try_emplace(key, &test).first->second;
    if (&first != &test) {
      check.surprises.push_back({test.name, "it has the input of " + first.name});
    }
  }
  return check;
}

}  // namespace

std::vector<Check> check_data(const Host& host, const Package& package, Warnings& warnings,
                              const cli::OnProgress& on_progress) {
  if (on_progress) on_progress(0, 1, "building the validators");
  const Inspector inspector(host, package, warnings);
  const bool validated = inspector.has_input_validators();
  if (!validated) warnings.emplace_back("no input validator was run");
  const auto tests_in = [&](const char* name) {
    return read_validator_tests(package, name, warnings);
  };
  const std::vector<Inspection> inspections = {
      {"inputs", validated ? "inputs pass the validators" : "test files are plain text",
       valid_input, package.tests},
      {"invalid_inputs", "invalid inputs fail the validators", invalid_input,
       validated ? tests_in("invalid_input") : std::vector<Test>()},
      {"answers", "answers pass the checker", valid_answer, package.tests},
      {"valid_outputs", "valid outputs pass the checker", valid_answer, tests_in("valid_output")},
      {"invalid_outputs", "invalid outputs fail the checker", invalid_output,
       tests_in("invalid_output")}};

  std::vector<Check> checks;
  for (const Inspection& inspection : inspections) {
    if (!inspection.tests.empty()) checks.push_back(inspector.run(inspection, on_progress));
  }
  checks.push_back(check_duplicates(package));
  return checks;
}

}  // namespace joink::judge
