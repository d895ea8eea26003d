#include "judge/grading/judging/included_tests.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <tuple>

#include "judge/package/model/test_data.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::judge {
namespace {

// This is taken apart by name, so that a new member cannot be overlooked.
auto arguments_of_run(const Test& test) {
  const auto& [submission, output_validator, input_validators, answer_validators,
               output_validator_place, output_validator_name, input_file, output_file] =
      *test.arguments;
  return std::tie(submission, output_validator, output_validator_name, input_file, output_file);
}

bool have_same_files(const Package& package, const Test& one, const Test& other) try {
  const auto is_same = [&](const char* extension) {
    const std::filesystem::path first = package.file(one, extension);
    const std::filesystem::path second = package.file(other, extension);
    if (!exists(first) || !exists(second)) return exists(first) == exists(second);
    return equivalent(first, second) ||
           stored_test_file(package, one, extension) == stored_test_file(package, other, extension);
  };
  return is_same(".in") && is_same(".ans") &&
         read_extra_files(package, one) == read_extra_files(package, other);
} catch (const std::runtime_error&) {
  return false;  // The run of the test reports the fault.
}

std::string last_name_of(const Test& test) { return test.name.substr(test.name.rfind('/') + 1); }

// It tells most inputs apart, without reading a large one.
std::string glimpse_of(const Package& package, const Test& test) try {
  const Data input = stored_test_file(package, test, ".in");
  return std::to_string(input.size()) + hash(input.head(Data::block_size));
} catch (const std::runtime_error&) {
  return "";
}

// Points are all that may differ, and only where a test earns all of them or none.
bool are_scored_alike(const Package& package, const TestScoring& one, const TestScoring& other) {
  const bool is_all_or_nothing = !package.metadata.interactive &&
                                 (package.output_validators.empty() ||
                                  (!allows_partial_score(one) && !allows_partial_score(other)));
  return one.kind == other.kind && one.may_be_negative == other.may_be_negative &&
         (one.points == other.points || is_all_or_nothing);
}

}  // namespace

// Equal tests with different names stay apart: they may be meant to try a random program again.
Originals find_included_tests(const Package& package, const std::vector<TestScoring>& scoring) {
  std::map<std::string, std::size_t> bearers;
  for (const Test& test : package.tests) ++bearers[last_name_of(test)];
  std::map<std::string, std::vector<std::size_t>> similar;
  Originals originals;
  for (std::size_t index = 0; index < package.tests.size(); ++index) {
    const Test& test = package.tests[index];
    if (bearers[last_name_of(test)] == 1) continue;
    std::vector<std::size_t>& firsts =
        similar[last_name_of(test) + "/" + glimpse_of(package, test)];
    const auto first = std::ranges::find_if(firsts, [&](std::size_t earlier) {
      return arguments_of_run(package.tests[earlier]) == arguments_of_run(test) &&
             are_scored_alike(package, scoring[earlier], scoring[index]) &&
             have_same_files(package, package.tests[earlier], test);
    });
    if (first == firsts.end()) {
      firsts.push_back(index);
    } else {
      originals[index] = originals[*first] = *first;
    }
  }
  return originals;
}

IncludedResults::IncludedResults(const Originals& originals,
                                 const std::vector<TestScoring>& scoring)
    : originals_(originals), scoring_(scoring) {
  for (const auto& [test, original] : originals) by_original_.try_emplace(original);
}

TestResult IncludedResults::share_or(std::size_t test, const std::function<TestResult()>& run) {
  if (!originals_.contains(test)) return run();
  Shared& shared = by_original_.at(originals_.at(test));
  const double points = scoring_[test].points;
  const std::scoped_lock lock(shared.mutex);
  if (!shared.result) {
    shared.result = run();
    shared.points = points;
  }
  TestResult result = *shared.result;
  if (result.verdict == Verdict::Accepted && points != shared.points) result.score = points;
  return result;
}

}  // namespace joink::judge
