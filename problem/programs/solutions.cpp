#include "problem/programs/solutions.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "judge/grading/runs/submission_build.hpp"
#include "judge/program/compile/language_of.hpp"
#include "judge/verify/example_submissions.hpp"

namespace joink::problem {
namespace {

constexpr std::size_t most_solutions = 6;

// A search starts the reference thousands of times, so a language that starts quickly comes first.
int start_ms(const judge::Host& host, const judge::Sources& sources) {
  const judge::Language* const language = judge::language_of(host, sources);
  return language != nullptr ? language->start_ms : judge::Language().start_ms;
}

bool is_accepted(const judge::Package& package, const std::string& name) {
  const auto tagged = std::ranges::find(package.solutions, name, &judge::TaggedSolution::path);
  if (tagged == package.solutions.end()) return name.starts_with("accepted/");
  return tagged->tag == "main" || tagged->tag == "accepted";
}

}  // namespace

Solutions::Solutions(const judge::Host& host, const judge::Package& package,
                     const std::optional<std::string>& reference, const std::string& tested)
    : host_(host), package_(package) {
  if (reference) {
    if (const auto failure = build({*reference, judge::load({.path = *reference})})) {
      throw Error("cannot build the reference " + escape(*reference) + ":\n" + *failure);
    }
    return;
  }
  judge::Warnings ignored;
  for (judge::ExampleSubmission& example : judge::find_examples(package, ignored)) {
    if (is_accepted(package, example.submission.name)) {
      accepted_.push_back(std::move(example.submission));
    }
  }
  std::ranges::stable_sort(accepted_, {}, [&](const judge::Submission& submission) {
    std::error_code missing;
    return std::pair(std::filesystem::equivalent(submission.sources.path, tested, missing),
                     start_ms(host, submission.sources));
  });
  std::string failures;
  while (built_.empty() && tried_ < accepted_.size()) {
    const judge::Submission& next = accepted_[tried_++];
    if (const auto failure = build(next)) failures += "\n" + escape(next.name) + ": " + *failure;
  }
  if (!built_.empty()) return;
  throw Error(escape(package.folder.name()) + " has no accepted submission" +
              (failures.empty() ? "" : " that can be built here") +
              " to give the answers; name a correct solution with --reference" + failures);
}

// Returns why it cannot be built, if it cannot.
std::optional<std::string> Solutions::build(const judge::Submission& submission) {
  judge::Sources sources = submission.sources;
  sources.role = judge::Role::Jury;
  // Otherwise --language, which is meant for the submission, would apply.
  if (const judge::Language* own = judge::language_of(host_, sources)) sources.language = own->id;
  judge::Build result = judge::build_submission(host_, package_, sources);
  if (result.verdict != judge::Verdict::Accepted) return escape_lines(trim(result.message));
  built_.push_back({submission.name, std::move(sources), std::move(result.program)});
  return std::nullopt;
}

std::vector<const Solution*> Solutions::others() {
  while (built_.size() < most_solutions && tried_ < accepted_.size()) build(accepted_[tried_++]);
  std::vector<const Solution*> others;
  for (const Solution& solution : built_) {
    if (&solution != &reference()) others.push_back(&solution);
  }
  return others;
}

std::optional<std::string> Solutions::name_of(const judge::FileSet& files) const {
  const auto same = std::ranges::find_if(accepted_, [&](const judge::Submission& accepted) {
    return accepted.sources.files == files;
  });
  return same == accepted_.end() ? std::nullopt : std::optional(same->name);
}

}  // namespace joink::problem
