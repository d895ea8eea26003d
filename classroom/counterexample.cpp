#include "classroom/counterexample.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/interrupt.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "judge/process/threads.hpp"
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

// A search may come upon a small secret test by chance.
bool shows_a_secret_test(const Package& package, const std::string& input) {
  const std::string words = between_blanks(input);
  return std::ranges::any_of(package.tests, [&](const Test& test) {
    const fs::path file = package.file(test, ".in");
    return !test.name.starts_with("sample/") && file_size(file) <= 2 * most_input_bytes &&
           words == between_blanks(read_file(file));
  });
}

// A course system puts the student's name into that of a single file.
std::string digest_without_name(const Sources& program) {
  if (program.files.size() != 1) return digest_of(program.files, program.entry, program.language);
  const auto& [name, file] = *program.files.begin();
  return digest_of(file, fs::path(name).extension().string(), program.language);
}

// Searches programs that are copies of one another.
class CopySearch {
 public:
  CopySearch(const Host& host, search::Problem& problem) : host_(host), problem_(problem) {}

  Counterexample find(const Sources& program) try {
    if (is_searched_ && !input_) return {};
    search::Subject subject(host_, problem_, {program.entry, program});
    // Each copy gets a run of its own, since a message may hold the name of the student's file.
    std::optional<search::Failure> failure =
        input_ ? subject.gate.rerun(*input_).failure : std::nullopt;
    if (!failure || !failure->jury_fault.empty()) failure = seek(subject);
    is_searched_ = true;
    if (!failure) return {};
    input_ = failure->input;
    return {describe_failure(problem_, *failure, false)};
  } catch (const Error& fault) {
    return {.fault = fault.what()};
  }

 private:
  std::optional<search::Failure> seek(search::Subject& subject) const {
    const search::Finding finding =
        search::find(subject, problem_, search_bounds, [](const std::string&) {});
    cli::throw_if_interrupted();
    if (!finding.fault.empty()) throw Error(finding.fault);
    const std::optional<search::Failure>& failure = finding.failure;
    const bool is_fit_to_show = failure && failure->is_validated && failure->jury_fault.empty() &&
                                !finding.is_flaky() && failure->input.size() <= most_input_bytes &&
                                !shows_a_secret_test(problem_.package(), failure->input);
    return is_fit_to_show ? failure : std::nullopt;
  }

  const Host& host_;
  search::Problem& problem_;
  bool is_searched_ = false;
  std::optional<std::string> input_;
};

std::vector<std::vector<std::size_t>> sets_of_copies(const std::vector<const Sources*>& programs) {
  std::map<std::string, std::size_t> places;
  std::vector<std::vector<std::size_t>> sets;
  for (std::size_t i = 0; i < programs.size(); ++i) {
    const auto [place, is_new] = places.emplace(digest_without_name(*programs[i]), sets.size());
    if (is_new) sets.emplace_back();
    sets[place->second].push_back(i);
  }
  return sets;
}

}  // namespace

// A problem remembers what one search has learnt, so each thread opens its own.
std::vector<Counterexample> find_counterexamples(Settings settings, search::ProblemOptions options,
                                                 const search::BuiltInProblem& built_in,
                                                 const std::vector<const Sources*>& programs,
                                                 const cli::OnProgress& on_progress) {
  settings.quick_start = true;
  options.samples_only = true;
  const Host host(std::move(settings));
  std::unique_ptr<search::Problem> first = search::open_problem(host, options, built_in);
  const std::vector<std::vector<std::size_t>> sets = sets_of_copies(programs);
  std::vector<Counterexample> found(programs.size());
  std::atomic<bool> is_first_taken = false;
  std::atomic<std::size_t> next = 0;
  on_threads(host.settings().jobs_within(first->limits()), [&](const std::atomic<bool>& failed) {
    std::unique_ptr<search::Problem> problem;
    for (std::size_t set = next++; set < sets.size() && !failed; set = next++) {
      if (on_progress) on_progress(set, sets.size(), "seeking counterexamples");
      if (!problem) {
        problem = is_first_taken.exchange(true) ? search::open_problem(host, options, built_in)
                                                : std::move(first);
      }
      CopySearch copies(host, *problem);
      for (const std::size_t i : sets[set]) {
        cli::throw_if_interrupted();
        found[i] = copies.find(*programs[i]);
      }
    }
  });
  return found;
}

}  // namespace joink::judge
