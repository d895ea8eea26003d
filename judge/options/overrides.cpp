#include "judge/options/overrides.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/grading/judging/output_validator.hpp"
#include "judge/jury/missing_tests.hpp"
#include "judge/options/find_packages.hpp"
#include "judge/options/find_submissions.hpp"
#include "judge/package/load.hpp"
#include "judge/package/missing_data.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/sandbox/host_faults.hpp"

namespace joink::judge {
namespace {

constexpr Names<Protocol, 3> protocol_names{{"icpc", "testlib", "cms"}};
constexpr std::size_t most_trial_examples = 3;

// An interactor may never notice that its input has ended.
constexpr Seconds interactor_trial_time{2};

Validator named_validator(const std::string& path, std::optional<Protocol> protocol) {
  if (!std::filesystem::exists(path)) throw InputError({path}, "no such file");
  return {.name = path,
          .where = {path},
          .sources = users_program(path, Role::Jury),
          .protocol = protocol.value_or(Protocol::Any)};
}

// Tests that share their arguments go on sharing them.
void change_validator_arguments(Package& package, bool keeps_own,
                                const std::vector<std::string>& more) {
  using Shared = std::shared_ptr<const TestArguments>;
  if (!keeps_own) package.metadata.validator_flags.clear();
  std::map<Shared, Shared> changed;
  const auto change = [&](Shared& arguments) {
    Shared& replacement = changed[arguments];
    if (!replacement) {
      TestArguments copy = *arguments;
      if (!keeps_own) copy.output_validator.clear();
      copy.output_validator.insert(copy.output_validator.end(), more.begin(), more.end());
      replacement = std::make_shared<const TestArguments>(std::move(copy));
    }
    arguments = replacement;
  };
  for (Test& test : package.tests) change(test.arguments);
  for (auto& [folder, arguments] : package.arguments_by_folder) change(arguments);
  // An input that is in no group gets only the package's own flags.
  std::ranges::copy(more, std::back_inserter(package.metadata.validator_flags));
}

// A checker that crashes on words may still accept anything that it can read, so this has the
// answer's form, with each digit and letter changed to the next.
Data garbled(const Data& answer) {
  std::string text = answer.bytes();
  for (char& c : text) {
    if (c == '9') {
      c = '1';
    } else if (is_alphanumeric(c)) {
      c = to_lower(c) == 'z' ? 'a' : static_cast<char>(c + 1);
    }
  }
  return Data(trim(text).empty() ? "1\n" : text);
}

// Returns what speaks against the protocol, if anything does.
std::optional<std::string> objection_to(const Host& host, const Metadata& metadata,
                                        const CompiledValidators& checker,
                                        std::span<const TestCase> examples) {
  OutputValidator validator(host, metadata, checker);
  std::string said;
  const auto accepts = [&](const TestCase& test, const Data& output) {
    try {
      const TestResult result = validator.check(test, output);
      said = escape_lines(result.message);
      return result.verdict == Verdict::Accepted;
    } catch (const HostFault&) {
      throw;
    } catch (const Error& fault) {
      said = fault.what();
      return false;
    }
  };
  const auto all_pass = [&](const auto& output_for) {
    return std::ranges::all_of(
        examples, [&](const TestCase& test) { return accepts(test, output_for(test)); });
  };
  if (!all_pass([](const TestCase& test) { return test.answer; })) {
    const std::string last_line = said.substr(said.rfind('\n') + 1);
    return "it does not accept the expected output" + (said.empty() ? "" : ": " + last_line);
  }
  if (all_pass([](const TestCase&) { return Data("junk\n"); }) ||
      all_pass([](const TestCase& test) { return garbled(test.answer); })) {
    return "it accepts a wrong output";
  }
  return std::nullopt;
}

CompiledValidator built(const Host& host, const Metadata& metadata, const Validator& validator,
                        const std::string& kind) {
  return {validator.name, Protocol::Icpc,
          program_of(build_jury_program(host, metadata, validator.sources), validator, kind)};
}

// Testlib's comes last, since any program that ends or crashes seems to answer in it.
Protocol checkers_protocol(const Host& host, const Metadata& metadata, const Validator& checker,
                           std::span<const TestCase> examples) {
  CompiledValidators compiled = {built(host, metadata, checker, "checker")};
  std::string objections;
  for (const Protocol protocol : {Protocol::Icpc, Protocol::Cms, Protocol::Testlib}) {
    compiled.front().protocol = protocol;
    const auto objection = objection_to(host, metadata, compiled, examples);
    if (!objection) return protocol;
    objections += fmt::format("\n  as {}, {}", protocol_names[protocol], *objection);
  }
  throw InputError(checker.where,
                   "this checker works in none of the protocols; fix it, or name its protocol with "
                   "--checker-protocol" +
                       objections);
}

// Only the ICPC protocol has the statuses 42 and 43. An interactor that crashes on what it is told
// shows neither, but its source does.
Protocol interactors_protocol(const Host& host, Metadata metadata, const Validator& interactor,
                              const TestCase& example) {
  metadata.validator_limits.time = interactor_trial_time;
  const CompiledValidator compiled = built(host, metadata, interactor, "interactor");
  try {
    Checker(host, metadata, compiled).check(example, Data("0\n"), {});
    return Protocol::Icpc;
  } catch (const HostFault&) {
    throw;
  } catch (const Error&) {
    const bool may_be_icpc =
        !compiled.program.is_ready_made && names_icpc_statuses(load(interactor.sources).files);
    return may_be_icpc ? Protocol::Icpc : Protocol::Testlib;
  }
}

}  // namespace

cli::Options override_options() {
  return {
      {.name = "tolerance",
       .value = "EPS",
       .help = "Accept real numbers within this absolute or relative error, such as 1e-6."},
      {.name = "checker", .value = "PROGRAM", .help = "Judges an output, where several are right."},
      {.name = "interactor",
       .value = "PROGRAM",
       .help = "Talks with the submission, in an interactive problem."},
      {.name = "checker-protocol",
       .choices = protocol_names.list(),
       .help = "How the checker, or else the interactor, is called (default: the way that works on "
               "the samples)."},
  };
}

Overrides read_overrides(const cli::Arguments& arguments) {
  Overrides overrides{.tolerance = arguments.number("tolerance", 0, 1),
                      .checker = arguments.text("checker"),
                      .checker_protocol = arguments.choice("checker-protocol", protocol_names),
                      .interactor = arguments.text("interactor")};
  if (overrides.tolerance && (overrides.checker || overrides.interactor)) {
    throw cli::UsageError("--tolerance is for outputs that no checker or interactor judges");
  }
  if (overrides.checker_protocol && !overrides.checker &&
      (!overrides.interactor || overrides.checker_protocol == Protocol::Cms)) {
    throw cli::UsageError("--checker-protocol needs --checker");
  }
  return overrides;
}

void apply_overrides(const Overrides& overrides, Package& package) {
  Metadata& metadata = package.metadata;
  const bool has_own = !package.output_validators.empty();
  const bool validator_talks = metadata.interactive && !package.interactor;
  if (!overrides.interactor && ((validator_talks && (overrides.checker || !has_own)) ||
                                (metadata.interactive && overrides.tolerance))) {
    throw InputError({package.folder.name()},
                     "this problem is interactive; name the program that judges it with "
                     "--interactor");
  }
  if (overrides.tolerance) {
    change_validator_arguments(package, !has_own,
                               {"float_tolerance", fmt::format("{}", *overrides.tolerance)});
    package.output_validators.clear();
  }
  if (overrides.interactor) {
    if (!package.interactor) package.output_validators.clear();
    package.interactor = named_validator(
        *overrides.interactor, overrides.checker ? std::nullopt : overrides.checker_protocol);
    metadata.interactive = true;
  }
  if (overrides.checker) {
    package.output_validators = {named_validator(*overrides.checker, overrides.checker_protocol)};
  }
  // The flags of the default validator would only confuse another.
  if ((overrides.checker || overrides.interactor) && !has_own) {
    change_validator_arguments(package, false, {});
  }
}

void find_protocols(const Host& host, Package& package, const std::vector<TestCase>& examples) {
  if (examples.empty()) return;
  const std::span few(examples.begin(), std::min(examples.size(), most_trial_examples));
  if (package.interactor && package.interactor->protocol == Protocol::Any) {
    package.interactor->protocol =
        interactors_protocol(host, package.metadata, *package.interactor, few.front());
  }
  for (Validator& checker : package.output_validators) {
    if (checker.protocol != Protocol::Any) continue;
    // Only testlib's interactors leave an output for a checker.
    if (package.interactor) {
      checker.protocol = Protocol::Testlib;
    } else if (package.metadata.has_one_output()) {
      checker.protocol = checkers_protocol(host, package.metadata, checker, few);
    }
  }
}

Package package_to_judge_with(const Host& host, const cli::Arguments& arguments,
                              const std::vector<std::string>& programs,
                              const cli::OnProgress& on_progress) {
  const Overrides overrides = read_overrides(arguments);
  Package package = open_package(package_or_ours(arguments.text("package")), programs);
  make_missing_tests(host, package, on_progress);
  apply_overrides(overrides, package);
  require_test_data(package);
  if (!overrides.checker && !overrides.interactor) return package;
  std::vector<TestCase> examples;
  for (const Test& test : package.tests) {
    if (examples.size() < most_trial_examples) examples.push_back(load_test_case(package, test));
  }
  find_protocols(host, package, examples);
  return package;
}

}  // namespace joink::judge
