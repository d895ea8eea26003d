#include "search/programs/solutions.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "judge/options/find_submissions.hpp"
#include "recipe/data_rules.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_others = 5;

// The solution that generators.yaml names gives the answers of a build, and so comes first.
judge::Solutions candidates_for_reference(const judge::Jury& jury, const std::string& tested) {
  judge::Solutions candidates = jury.accepted();
  judge::Warnings for_the_build;
  const std::string path =
      recipe::read_data_rules(jury.package(), for_the_build).settings.solution.value_or("");
  if (const Solution* named = path.empty() ? nullptr : jury.solution_at(path)) {
    std::erase(candidates, named);
    candidates.insert(candidates.begin(), named);
  }
  std::ranges::stable_partition(candidates, [&](const Solution* candidate) {
    std::error_code missing;
    return !std::filesystem::equivalent(candidate->sources().path, tested, missing);
  });
  return candidates;
}

}  // namespace

Solutions::Solutions(const judge::Jury& jury, const judge::RunLimits& limits,
                     const ProblemOptions& options) {
  if (options.needs_no_answers) return;
  if (const auto& reference = options.reference) {
    reference_ = &jury.solution(*reference, {*reference}, judge::users_program(*reference));
    if (const auto failure = reference_->build_failure()) {
      throw Error("cannot build the reference " + escape(*reference) + ":\n" + *failure);
    }
    return;
  }
  accepted_ = jury.accepted();
  const judge::Solutions candidates = candidates_for_reference(jury, options.tested);
  judge::Warnings warnings;
  reference_ =
      jury.choose_model(candidates, judge::answered_samples(jury.package()), warnings, limits);
  options.warn(warnings);
  if (reference_ == nullptr || !reference_->build_failure()) return;
  std::string failures;
  for (const Solution* one : candidates) {
    failures += "\n" + escape(one->name()) + ": " + one->build_failure().value_or("");
  }
  throw Error(escape(jury.package().folder.name()) +
              " has no accepted submission that can be built here to give the answers; name a "
              "correct solution with --reference" +
              failures);
}

std::string Solutions::reference_name() const { return escape(reference_->name()); }

judge::Solutions Solutions::others() const {
  judge::Solutions others;
  for (const Solution* solution : accepted_) {
    if (others.size() == most_others) break;
    if (solution != reference_ && !solution->build_failure()) others.push_back(solution);
  }
  return others;
}

std::optional<std::string> Solutions::name_of(const judge::FileSet& files) const {
  const auto same = std::ranges::find_if(
      accepted_, [&](const Solution* accepted) { return accepted->sources().files == files; });
  return same == accepted_.end() ? std::nullopt : std::optional((*same)->name());
}

}  // namespace joink::search
