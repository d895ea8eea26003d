#include "search/programs/examples.hpp"

#include <algorithm>
#include <set>

#include "common/text/escape.hpp"
#include "judge/package/model/test_data.hpp"

namespace joink::search {
namespace {

// A search learns little from more tests than this, and must run each of them.
constexpr std::size_t most_tests = 24;
constexpr std::size_t most_test_bytes = 300'000;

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
    if (exists(package.file(*test, ".ans"))) {
      examples.back().answer = judge::read_test_file(package, *test, ".ans");
    }
  }
  return examples;
}

std::optional<std::string> objection_to(const ExampleInput& example, const ArgumentGroup& group,
                                        const judge::Jury& jury) {
  judge::TestCase test = group.test_of(example.input);
  if (example.arguments) test.files = example.files;
  const auto [validity, reason] = jury.validate(test).value_or_throw();
  return validity == judge::Validity::Invalid ? std::optional(reason) : std::nullopt;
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

// An input may state its group's number, and then no secret group admits a sample.
void fall_back_on_samples(const judge::Package& package, const std::vector<ExampleInput>& examples,
                          const judge::Jury& jury, std::vector<ArgumentGroup>& groups) {
  const auto samples = package.arguments_by_folder.find("sample");
  if (samples == package.arguments_by_folder.end() || examples.empty()) return;
  for (const ExampleInput& example : examples) {
    for (const ArgumentGroup& group : groups) {
      if (!objection_to(example, group, jury)) return;
    }
  }
  groups.push_back({samples->second, "sample"});
  lend_files(examples, groups);
}

}  // namespace

void find_groups_and_examples(ProblemPrograms& programs) {
  const ProblemOptions& options = programs.options;
  std::vector<ArgumentGroup>& groups = programs.groups = groups_of(programs.package, options);
  std::vector<ExampleInput> candidates =
      tests_to_start_from(programs.package, options.samples_only);
  const std::size_t tests = candidates.size();
  for (const std::string& path : options.examples) {
    candidates.push_back({path, read_input_file(path)});
  }

  lend_files(candidates, groups);
  if (!options.group) {
    fall_back_on_samples(programs.package, candidates, programs.jury, groups);
  }
  std::vector<std::set<std::string>> admitting(candidates.size());
  std::vector<std::string> objections;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    std::optional<std::string> objection;
    for (ArgumentGroup& group : groups) {
      objection = objection_to(candidates[i], group, programs.jury);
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
      if (i >= tests || !options.group) options.warn({objections.back()});
    }
  }
  if (programs.examples.empty() && !candidates.empty() && options.generators.empty()) {
    throw Error(
        "the validator refuses every example, so there is nothing to start from. For one, " +
        objections.front());
  }
  std::ranges::stable_sort(programs.examples, {},
                           [](const ExampleInput& example) { return example.input.size(); });

  // A further group is searched only if it admits what the wider ones refuse.
  std::ranges::stable_sort(groups, std::greater(), &ArgumentGroup::examples_admitted);
  const auto adds_examples = [&](const ArgumentGroup& group) {
    return std::erase_if(admitting, [&](const std::set<std::string>& folders) {
             return folders.contains(group.folder);
           }) > 0;
  };
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (adds_examples(groups[i])) programs.searched_groups = i + 1;
  }
}

}  // namespace joink::search
