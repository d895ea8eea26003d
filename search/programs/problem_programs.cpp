#include "search/programs/problem_programs.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/source.hpp"
#include "constraints/notation/check.hpp"
#include "judge/jury/missing_tests.hpp"
#include "judge/options/find_submissions.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/verify/time_limit.hpp"
#include "recipe/stale_data.hpp"
#include "search/document/text.hpp"
#include "search/programs/examples.hpp"

namespace joink::search {
namespace {

// A limit that is derived from samples alone would be far too low for large inputs.
constexpr judge::Seconds time_limit_without_tests{5};

std::optional<TemporaryFolder> folder_for_loose_programs(const ProblemOptions& options) {
  if (options.package_or_adopter()) return std::nullopt;
  TemporaryFolder folder;
  write_files({{"problem.yaml", "name: loose programs\n"}}, folder.path());
  return folder;
}

judge::Package open_with_loose_programs(const judge::Host& host, const std::filesystem::path& path,
                                        const ProblemOptions& options) {
  recipe::require_fresh_data(path);
  judge::Package package = judge::open_package(path, options.programs());
  judge::make_missing_tests(host, package, nullptr);
  if (package.metadata.submit_answer) {
    throw Error(escape(package.folder.name()) +
                " cannot be searched: a submit-answer problem takes answers to fixed inputs, and "
                "no program");
  }
  options.warn(package.warnings);
  if (const auto& validator = options.validator) {
    package.input_validators = {{.name = *validator,
                                 .where = {*validator},
                                 .sources = judge::users_program(*validator, judge::Role::Jury),
                                 .protocol = judge::Protocol::Any}};
  }
  judge::apply_overrides(options.overrides, package);
  package.metadata.policies.accepts_near_misses = options.accepts_near_misses;
  std::vector<judge::TestCase> samples;
  for (auto& [name, sample] : judge::answered_samples(package)) {
    samples.push_back(std::move(sample));
  }
  if (options.overrides.checker || options.overrides.interactor) {
    judge::find_protocols(host, package, samples);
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

ProblemPrograms::ProblemPrograms(const judge::Host& judge_host, ProblemOptions its_options)
    : host(judge_host),
      options(std::move(its_options)),
      loose_folder(folder_for_loose_programs(options)),
      package(open_with_loose_programs(
          host, loose_folder ? loose_folder->path().string() : *options.package_or_adopter(),
          options)),
      given(GivenConstraints::find(options, package)),
      limits(search_limits(host, package)),
      reference_limits(at_least_the_packages(limits, package.metadata)),
      jury(host, package),
      solutions(jury, reference_limits, options) {
  options.warn(jury.input_validators().warnings);
  if (!options.overrides.checker && !options.overrides.interactor) jury.output_validators();
  find_groups_and_examples(*this);
}

judge::OrFault<judge::Validation> ProblemPrograms::validate(const std::string& input,
                                                            const ArgumentGroup& group,
                                                            const std::string& name,
                                                            judge::Seconds time,
                                                            Start start) const {
  if (auto complaint =
          group.format ? constraints::complaint_about(*group.format, input, name) : std::nullopt) {
    return {{judge::Validity::Invalid, std::move(*complaint)}};
  }
  if (is_validated_in_process()) return {{judge::Validity::Valid}};
  judge::TestCase test = group.test_of(input);
  test.may_run_warm = start == Start::Warm;
  return jury.validate(test, time);
}

void ProblemPrograms::settle_protocols(const judge::TestCase& test) const {
  if (!options.overrides.checker && !options.overrides.interactor) return;
  const std::scoped_lock lock(mutex);
  judge::find_protocols(host, package, {test});
}

const ExampleInput* ProblemPrograms::example_of(const std::string& input) const {
  const auto example = std::ranges::find(examples, input, &ExampleInput::input);
  return example != examples.end() ? &*example : nullptr;
}

bool ProblemPrograms::exceeds_examples(const std::string& input) const {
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

}  // namespace joink::search
