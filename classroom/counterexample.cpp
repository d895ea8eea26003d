#include "classroom/counterexample.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/interrupt.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "judge/program/cache/digest.hpp"
#include "search/problem/find.hpp"
#include "search/programs/any_problem.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

constexpr search::SearchBounds search_bounds{.search = Seconds(5), .shrinking = Seconds(5)};
constexpr std::size_t most_input_bytes = 2000;

std::string between_blanks(const std::string& text) {
  return fmt::format(" {} ", fmt::join(split_words(text), " "));
}

Settings with_quick_start(Settings settings) {
  settings.quick_start = true;
  return settings;
}

}  // namespace

CounterexampleSearch::CounterexampleSearch(Settings settings, search::ProblemOptions options,
                                           const search::BuiltInProblem& built_in)
    : host_(with_quick_start(std::move(settings))) {
  options.samples_only = true;
  problem_ = search::open_problem(host_, options, built_in);
}

const std::string& CounterexampleSearch::find(const GradebookRow& row) {
  const std::string digest = digest_of(row.program.files, row.program.entry, row.program.language);
  if (!accounts_.contains(digest)) accounts_.emplace(digest, seek(row.program));
  return accounts_.at(digest);
}

std::string CounterexampleSearch::seek(const Sources& program) {
  search::Subject subject(host_, *problem_, {program.entry, program});
  const search::Finding finding =
      search::find(subject, *problem_, search_bounds, [](const std::string&) {});
  cli::throw_if_interrupted();
  if (!finding.fault.empty()) throw Error(finding.fault);
  const std::optional<search::Failure>& failure = finding.failure;
  const bool is_fit_to_show = failure && failure->is_validated && failure->jury_fault.empty() &&
                              !finding.is_flaky() && failure->input.size() <= most_input_bytes &&
                              !shows_a_secret_test(failure->input);
  return is_fit_to_show ? describe_failure(*problem_, *failure, false) : "";
}

// A search may come upon a small secret test by chance.
bool CounterexampleSearch::shows_a_secret_test(const std::string& input) const {
  const std::string words = between_blanks(input);
  const Package& package = problem_->package();
  return std::ranges::any_of(package.tests, [&](const Test& test) {
    const fs::path file = package.file(test, ".in");
    return !test.name.starts_with("sample/") && file_size(file) <= 2 * most_input_bytes &&
           words == between_blanks(read_file(file));
  });
}

}  // namespace joink::judge
