#include "search/programs/examples.hpp"

#include <algorithm>
#include <chrono>
#include <set>

#include "common/text/escape.hpp"
#include "constraints/notation/check.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/test_data.hpp"

namespace joink::search {
namespace {

// A search learns little from more tests than this, and must run each of them.
constexpr std::size_t most_tests = 24;
constexpr std::size_t most_test_bytes = 300'000;
// With a slow validator, it starts from those that have been validated by then.
constexpr std::chrono::seconds time_for_validating{4};

auto judging_arguments(const judge::TestArguments& arguments) {
  return std::tie(arguments.submission, arguments.output_validator);
}

// Where folders share their arguments, nothing checks what sets them apart. So the last one stands
// for them all, since the last group of a problem is usually the one without further limits.
std::vector<ArgumentGroup> groups_of(const judge::Package& package, const ProblemOptions& options) {
  std::vector<ArgumentGroup> groups;
  std::vector<std::string> names;
  for (const auto& [folder, its_own] : package.arguments_by_folder) {
    const auto next = package.arguments_by_folder.lower_bound(folder + "/");
    const bool has_folders =
        next != package.arguments_by_folder.end() && next->first.starts_with(folder + "/");
    const bool has_tests = std::ranges::any_of(package.tests, [&](const judge::Test& test) {
      return test.name.substr(0, test.name.rfind('/')) == folder;
    });
    if (!folder.starts_with("secret") || (has_folders && !has_tests)) continue;
    names.push_back(std::filesystem::path(folder).filename());
    if (options.group && options.group != names.back() && options.group != folder) continue;
    std::erase_if(groups, [&](const ArgumentGroup& group) {
      return judging_arguments(*group.arguments) == judging_arguments(*its_own) &&
             group.arguments->input_validators == its_own->input_validators;
    });
    groups.insert(groups.begin(), {its_own, folder});
  }
  if (groups.empty() && options.group) options.refuse_group(names);
  if (groups.empty()) {
    groups.push_back({package.tests.empty() ? std::make_shared<judge::TestArguments>()
                                            : package.tests.front().arguments,
                      "secret"});
  }
  return groups;
}

// The smallest tests teach the most for their cost. The first of each group shows that group's
// limits.
std::vector<ExampleInput> tests_to_start_from(const judge::Package& package, bool samples_only) {
  std::multimap<std::uintmax_t, const judge::Test*> by_size;
  for (const judge::Test& test : package.tests) {
    if (samples_only && !test.name.starts_with("sample/")) continue;
    const std::filesystem::path path = package.file(test, ".in");
    if (is_regular_file(path)) by_size.emplace(file_size(path), &test);
  }
  std::vector<ExampleInput> examples;
  std::set<std::string> groups;
  std::size_t bytes = 0;
  for (const auto& [size, test] : by_size) {
    bytes += size;
    const bool is_first =
        groups.insert(test->group).second && (size <= most_test_bytes || examples.empty());
    if (!is_first && (examples.size() >= most_tests || bytes > most_test_bytes)) continue;
    examples.push_back({test->name,
                        judge::read_test_file(package, *test, ".in").bytes(),
                        {},
                        test->arguments,
                        judge::read_extra_files(package, *test)});
    examples.back().file =
        package.file(*test, ".in").lexically_proximate(std::filesystem::current_path());
    examples.back().is_secret = !test->name.starts_with("sample/") &&
                                std::ranges::any_of(package.tests, [](const judge::Test& one) {
                                  return one.name.starts_with("sample/");
                                });
    if (exists(package.file(*test, ".ans"))) {
      examples.back().answer = judge::read_test_file(package, *test, ".ans");
    }
  }
  return examples;
}

std::optional<std::string> objection_to(const ExampleInput& example, ArgumentGroup group,
                                        const ProblemPrograms& programs) {
  if (example.arguments) group.files = example.files;
  const auto [validity, reason] =
      programs.validate(example.input, group, example.name).value_or_throw();
  return validity == judge::Validity::Invalid ? std::optional(reason) : std::nullopt;
}

// A folder's expected outputs check the reference, though not with any arguments of their own.
std::vector<ExampleInput> examples_at(const std::string& path, const ProblemOptions& options) {
  if (!std::filesystem::is_directory(path)) return {{path, read_input_file(path)}};
  std::vector<ExampleInput> examples =
      tests_to_start_from(judge::open_package(path, options.programs()), options.samples_only);
  for (ExampleInput& example : examples) example.arguments = nullptr;
  return examples;
}

// A sample that breaks the user's constraints shows a mistake in them. They may be narrower than
// the secret tests on purpose.
void hold_to_constraints(std::vector<ExampleInput>& examples, const ProblemPrograms& programs) {
  const constraints::Constraints& format = *programs.groups.front().format;
  std::erase_if(examples, [&](ExampleInput& example) {
    example.input = tidied_to_fit(format, example.input);
    const std::optional<std::string> complaint = constraints::complaint_about(
        format, example.input, example.file.empty() ? example.name : example.file);
    if (complaint && (!example.is_secret || programs.options.needs_no_answers)) {
      throw BrokenExample(*complaint);
    }
    return complaint.has_value();
  });
}

// Each group takes the files of its own first example, or else of the very first.
void lend_files(const std::vector<ExampleInput>& examples, std::vector<ArgumentGroup>& groups) {
  if (examples.empty()) return;
  for (ArgumentGroup& group : groups) {
    const auto own = std::ranges::find_if(examples, [&](const ExampleInput& example) {
      return example.name.starts_with(group.folder + "/");
    });
    group.files = (own != examples.end() ? *own : examples.front()).files;
  }
}

void put_one_of_each_group_first(std::vector<ExampleInput>& examples) {
  std::set<const judge::TestArguments*> seen;
  for (auto next = examples.begin(), example = next; example != examples.end(); ++example) {
    if (seen.insert(example->arguments.get()).second) std::rotate(next++, example, example + 1);
  }
}

// An input may state its group's number, and then no secret group admits a sample.
void fall_back_on_samples(ProblemPrograms& programs, const std::vector<ExampleInput>& examples) {
  const judge::Package& package = programs.package;
  std::vector<ArgumentGroup>& groups = programs.groups;
  const auto samples = package.arguments_by_folder.find("sample");
  if (samples == package.arguments_by_folder.end() || examples.empty()) return;
  for (const ExampleInput& example : examples) {
    for (const ArgumentGroup& group : groups) {
      if (!objection_to(example, group, programs)) return;
    }
  }
  groups.push_back({samples->second, "sample"});
  if (programs.given) groups.back().format = programs.given->for_group(*samples->second);
  lend_files(examples, groups);
}

// A further group is searched only if it admits what the wider ones refuse. For each example,
// `admitting` has the folders of the groups that admit it.
void choose_searched_groups(ProblemPrograms& programs,
                            std::vector<std::set<std::string>> admitting) {
  std::vector<ArgumentGroup>& groups = programs.groups;
  std::ranges::stable_sort(groups, std::greater(), &ArgumentGroup::examples_admitted);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const auto is_admitted = [&](const std::set<std::string>& folders) {
      return folders.contains(groups[i].folder);
    };
    if (std::erase_if(admitting, is_admitted) > 0) programs.searched_groups = i + 1;
  }
}

}  // namespace

void find_groups_and_examples(ProblemPrograms& programs) {
  const ProblemOptions& options = programs.options;
  std::vector<ArgumentGroup>& groups = programs.groups = groups_of(programs.package, options);
  std::vector<ExampleInput> candidates =
      tests_to_start_from(programs.package, options.samples_only);
  for (const std::string& path : options.examples) {
    std::ranges::move(examples_at(path, options), std::back_inserter(candidates));
  }
  if (programs.given) {
    for (ArgumentGroup& group : groups) group.format = programs.given->for_group(*group.arguments);
    if (!programs.given->are_the_packages()) hold_to_constraints(candidates, programs);
  }

  lend_files(candidates, groups);
  put_one_of_each_group_first(candidates);
  if (!options.group) fall_back_on_samples(programs, candidates);
  std::vector<std::set<std::string>> admitting(candidates.size());
  std::vector<std::string> objections;
  const auto end = std::chrono::steady_clock::now() + time_for_validating;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (!programs.examples.empty() && std::chrono::steady_clock::now() > end) break;
    std::optional<std::string> objection;
    for (ArgumentGroup& group : groups) {
      objection = objection_to(candidates[i], group, programs);
      if (objection) continue;
      ++group.examples_admitted;
      admitting[i].insert(group.folder);
    }
    if (!admitting[i].empty()) {
      programs.examples.push_back(candidates[i]);
    } else {
      objections.push_back(escape(candidates[i].name) +
                           " is not valid: " + escape_lines(*objection));
      // With --group, the tests of other groups are expected to be refused.
      if (!candidates[i].arguments || !options.group) options.warn({objections.back()});
    }
  }
  if (programs.examples.empty() && !candidates.empty() && options.generators.empty() &&
      !(programs.given && options.group)) {
    throw NoExample(
        "the validator refuses every example, so there is nothing to start from. For one, " +
        objections.front());
  }
  std::ranges::stable_sort(programs.examples, {},
                           [](const ExampleInput& example) { return example.input.size(); });
  choose_searched_groups(programs, std::move(admitting));
}

}  // namespace joink::search
