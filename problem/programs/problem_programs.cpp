#include "problem/programs/problem_programs.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "common/text/source.hpp"
#include "judge/jury/missing_tests.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/verify/time_limit.hpp"
#include "problem/layout/text.hpp"
#include "problem/programs/examples.hpp"

namespace joink::problem {
namespace {

// A limit that is derived from samples alone would be far too low for large inputs.
constexpr judge::Seconds time_limit_without_tests{5};

std::optional<std::string> package_path(const cli::Arguments& arguments) {
  return arguments.has("package") ? arguments.text("package") : arguments.text("adopt");
}

std::optional<TemporaryFolder> folder_for_loose_programs(const cli::Arguments& arguments) {
  if (package_path(arguments)) return std::nullopt;
  if (!arguments.has("reference")) {
    throw cli::UsageError(
        "name a correct solution with --reference, or the problem's package with --package");
  }
  TemporaryFolder folder;
  write_files({{"problem.yaml", "name: loose programs\n"}}, folder.path());
  return folder;
}

judge::Validator loose_validator(const std::string& path, judge::Protocol protocol) {
  return {.name = path,
          .where = {path},
          .sources = {.path = path, .role = judge::Role::Jury},
          .protocol = protocol};
}

judge::Package open_with_loose_programs(const judge::Host& host, const std::filesystem::path& path,
                                        const cli::Arguments& arguments) {
  constexpr Names<judge::Protocol, 3> protocol_names{{"icpc", "testlib", "cms"}};
  judge::Package package = judge::open_package(path);
  // A Polygon package may leave its tests and answers to be made from its own programs.
  if (!package.solutions.empty()) package = judge::load_package(host, path);
  if (package.metadata.submit_answer) {
    throw Error(escape(package.folder.name()) +
                " cannot be searched: a submit-answer problem takes answers to fixed inputs, and "
                "no program");
  }
  print_warnings(package.warnings);
  if (const auto validator = arguments.text("validator")) {
    package.input_validators = {loose_validator(*validator, judge::Protocol::Any)};
  }
  const std::optional<judge::Protocol> protocol =
      arguments.choice("checker-protocol", protocol_names);
  if (const auto checker = arguments.text("checker")) {
    package.output_validators = {
        loose_validator(*checker, protocol.value_or(judge::Protocol::Any))};
  } else if (protocol) {
    throw cli::UsageError("--checker-protocol needs --checker");
  }
  return package;
}

judge::RunLimits search_limits(const judge::Host& host, const judge::Package& package) {
  const auto is_secret = [&](const judge::Test& test) {
    return test.name.starts_with("secret/") && exists(package.file(test, ".ans"));
  };
  if (package.metadata.has_time_limit || std::ranges::any_of(package.tests, is_secret)) {
    return judge::limits_for(host, package);
  }
  judge::RunLimits limits = package.metadata.limits;
  limits.time = time_limit_without_tests;
  return host.settings().applied_to(limits);
}

// A limit that the user lowers for the submission does not bind the reference.
judge::RunLimits at_least_the_packages(judge::RunLimits limits, const judge::Metadata& metadata) {
  limits.time = std::max(limits.time,
                         metadata.has_time_limit ? metadata.limits.time : time_limit_without_tests);
  limits.memory_mib = std::max(limits.memory_mib, metadata.limits.memory_mib);
  limits.output_mib = std::max(limits.output_mib, metadata.limits.output_mib);
  return limits;
}

}  // namespace

ProblemPrograms::ProblemPrograms(const judge::Host& judge_host, const cli::Arguments& arguments)
    : host(judge_host),
      has_users_reference(arguments.has("reference")),
      loose_folder(folder_for_loose_programs(arguments)),
      package(open_with_loose_programs(
          host, loose_folder ? loose_folder->path().string() : *package_path(arguments),
          arguments)),
      limits(search_limits(host, package)),
      reference_limits(at_least_the_packages(limits, package.metadata)),
      jury(host, package),
      solutions(jury, reference_limits, arguments.text("reference"), arguments.operands.front()) {
  print_warnings(jury.input_validators().warnings);
  jury.output_validators();
  find_groups_and_examples(*this, arguments);
}

bool ProblemPrograms::is_hurried_on(const std::string& input) const {
  if (!patience) return false;
  if (examples.empty() || input.size() > examples.back().input.size()) return true;
  const Number largest = largest_magnitude_in(input);
  return std::ranges::all_of(examples, [&](const ExampleInput& example) {
    return largest > largest_magnitude_in(example.input);
  });
}

std::string read_input_file(const std::string& path) {
  return judge::with_line_feeds(
             judge::Data(read_all(decode(open_source(path)).source, judge::max_test_file_bytes)))
      .bytes();
}

}  // namespace joink::problem
