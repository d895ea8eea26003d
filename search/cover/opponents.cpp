#include "search/cover/opponents.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <iterator>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/grading/runs/submission_build.hpp"
#include "judge/process/threads.hpp"
#include "search/learn/learner.hpp"

namespace joink::search {
namespace {

using judge::Verdict;

constexpr std::size_t most_families = 3;
constexpr std::size_t most_mutants = 150;
constexpr Seconds time_per_family{15};
constexpr Seconds time_per_mutant_built_apart{10};
// A mutant that so many of the first inputs stop says nothing about any of them.
constexpr std::size_t first_inputs = 60;
constexpr std::size_t stops_of_easy_mutant = 20;
constexpr std::size_t enough_stops = 60;
constexpr int tests_for_hard_mutant = 3;
constexpr Seconds least_time_limit{0.1};
constexpr std::uint64_t least_hits_of_busy_loop = 1000;

bool is_large(const Specimen& specimen) {
  return !judge::suits_warm_run(specimen.test.input.size());
}

// A crash or a timeout is dear to repeat, and a wrong answer is cheap.
std::size_t stops_wanted(Verdict verdict, std::size_t inputs_tried) {
  if (verdict == Verdict::RunTimeError) return tests_for_hard_mutant;
  if (verdict != Verdict::WrongAnswer) return 1;
  return inputs_tried <= first_inputs ? stops_of_easy_mutant : enough_stops;
}

std::string branch_key(const NamedFamily& solution, std::size_t site) {
  return fmt::format("{} {}", solution.name, site);
}

std::vector<Rival> build_rivals(const ProblemPrograms& programs, std::vector<Rival> rivals) {
  judge::for_each_index(programs.host.settings().jobs, rivals.size(), [&](std::size_t i) {
    rivals[i].program =
        judge::build_submission(programs.host, programs.package, rivals[i].sources).program;
  });
  std::erase_if(rivals, [](const Rival& rival) { return rival.program.command.words.empty(); });
  return rivals;
}

// Each of `count` tasks on `jobs` threads gets an equal share of the time that is left at its
// start.
Clock::time_point end_of_share(std::size_t index, std::size_t count, int jobs,
                               Clock::time_point end) {
  const auto rounds_left = static_cast<int>((count - index + jobs - 1) / jobs);
  return Clock::now() + (end - Clock::now()) / rounds_left;
}

}  // namespace

Opponents build_opponents(const ProblemPrograms& programs, Seconds time) {
  Opponents opponents;
  const judge::Sources& reference = programs.solutions.reference()->sources();
  judge::Warnings for_verify;
  for (const judge::ExampleSubmission& example : find_examples(programs.package, for_verify)) {
    const judge::Sources sources = judge::load(example.submission.sources);
    if (sources.files == reference.files) continue;
    (example.is_accepted ? opponents.accepted : opponents.wrong)
        .push_back({example.submission.name, sources});
  }
  opponents.accepted = build_rivals(programs, std::move(opponents.accepted));
  opponents.wrong = build_rivals(programs, std::move(opponents.wrong));

  // The mutants of a solution in C or C++ are far the quickest to run.
  std::vector<Rival> parents = {{programs.solutions.reference()->name(), reference}};
  std::ranges::copy(opponents.accepted, std::back_inserter(parents));
  std::stable_partition(parents.begin() + 1, parents.end(),
                        [](const Rival& one) { return one.program.files.contains("a.out"); });
  for (const Rival& parent : parents) {
    const std::size_t count = opponents.families.size();
    if (count == most_families || (count > 0 && time < (count + 1) * time_per_family)) break;
    if (!can_mutate(programs.host, parent.sources)) continue;
    const auto apart =
        static_cast<std::size_t>(time / time_per_mutant_built_apart) / (1 + count * count);
    opponents.families.push_back(
        {parent.name, build_mutants(programs.host, programs.package, parent.sources,
                                    {.most_mutants = most_mutants, .most_built_apart = apart})});
  }
  return opponents;
}

struct Tournament::Entrant {
  const judge::Program* program;
  Merit merit;
  const Merit* needs = nullptr;  // Only a specimen that reaches this branch can stop it.

  // A specimen that was not traced may reach any branch.
  bool may_be_stopped_by(const Specimen& specimen) const {
    return needs == nullptr || std::ranges::count(specimen.merits, needs) > 0 ||
           std::ranges::count(specimen.merits, Aim::Branch, &Merit::aim) == 0;
  }
};

Merit Tournament::merit_of_stopping(const Rival& wrong) {
  return {Aim::WrongSubmission, wrong.name,
          "stops-" + std::filesystem::path(wrong.name).stem().string()};
}

void Tournament::trace(Clock::time_point end) {
  const std::vector<NamedFamily>& families = opponents_.families;
  const int jobs = programs_.host.settings().jobs;
  std::mutex mutex;
  judge::for_each_index(jobs, families.size(), [&](std::size_t index) {
    const NamedFamily& solution = families[index];
    if (!solution.family.tracer) return;
    const Clock::time_point own_end = end_of_share(index, families.size(), jobs, end);
    judge::Worker worker(programs_.host, *solution.family.tracer);
    std::vector<std::pair<std::uint64_t, Specimen*>> busiest;
    for (Specimen& specimen : pool_.specimens) {
      if (Clock::now() > own_end) break;
      const std::vector<std::uint64_t> hits =
          hits_of(worker
                      .run({.input = specimen.test.input,
                            .limits = programs_.reference_limits,
                            .may_run_warm = true})
                      .err);
      busiest.resize(std::max(busiest.size(), hits.size()), {least_hits_of_busy_loop, nullptr});
      const std::scoped_lock lock(mutex);
      for (std::size_t site = 0; site < hits.size(); ++site) {
        const Merit* const branch =
            pool_.know({Aim::Branch, branch_key(solution, site), "rare-branch"});
        if (hits[site] > 0) specimen.merits.push_back(branch);
        if (hits[site] > busiest[site].first) busiest[site] = {hits[site], &specimen};
      }
    }
    const std::scoped_lock lock(mutex);
    for (std::size_t site = 0; site < busiest.size(); ++site) {
      if (busiest[site].second == nullptr) continue;
      busiest[site].second->merits.push_back(
          pool_.know({Aim::Shape, branch_key(solution, site), "busy-loop"}));
    }
  });
}

// A mutant that never ends would take the whole limit each time, so it gets little on a small
// input.
std::vector<Specimen*> Tournament::stoppers_of(const Entrant& entrant,
                                               Clock::time_point end) const {
  const bool is_mutant = entrant.merit.aim == Aim::Mutant;
  judge::SubmissionWorker worker(programs_.host, *entrant.program, programs_.limits);
  std::vector<Specimen*> stoppers;
  std::size_t tried = 0;
  const Clock::time_point end_of_small_ones = Clock::now() + (end - Clock::now()) * 2 / 3;
  for (Specimen& specimen : pool_.specimens) {
    if (Clock::now() > (is_large(specimen) ? end : end_of_small_ones) ||
        (is_large(specimen) && !stoppers.empty()) || !entrant.may_be_stopped_by(specimen)) {
      continue;
    }
    judge::RunLimits limits = programs_.limits;
    if (is_mutant && specimen.test.input.size() <= small_bytes) {
      limits.time = std::max(least_time_limit, limits.time / 10);
    }
    worker.set_limits(limits);
    judge::TestCase test = specimen.test;
    Verdict verdict = programs_.jury.judge(worker, test).value.verdict;
    if (!is_mutant && verdict != Verdict::Accepted && verdict != Verdict::TimeLimit) {
      test.may_run_warm = false;
      verdict = programs_.jury.judge(worker, test).value.verdict;
    }
    ++tried;
    if (verdict == Verdict::Accepted || verdict == Verdict::JudgeError) continue;
    stoppers.push_back(&specimen);
    if (stoppers.size() >= stops_wanted(verdict, tried) || (specimen.is_test && !is_mutant)) break;
  }
  return stoppers;
}

void Tournament::run_all(const std::vector<Entrant>& entrants, Clock::time_point end,
                         const ShowProgress& show) {
  const int jobs = programs_.host.settings().jobs_within(programs_.limits);
  std::vector<std::vector<Specimen*>> stoppers(entrants.size());
  std::atomic<std::size_t> entered = 0;
  judge::for_each_index(jobs, entrants.size(), [&](std::size_t i) {
    if (Clock::now() > end) return;
    ++entered;
    if (show) show(fmt::format("trying mutant {} of {}", i + 1, entrants.size()));
    // Most are stopped at once, so each may take several shares.
    constexpr std::size_t shares = 3;
    const std::size_t count = i + 1 + (entrants.size() - i - 1) / shares;
    stoppers[i] = stoppers_of(entrants[i], end_of_share(i, count, jobs, end));
    cli::throw_if_interrupted();
  });
  for (std::size_t i = 0; i < entered; ++i) {
    Merit merit = entrants[i].merit;
    const bool is_hard = merit.aim == Aim::Mutant && stoppers[i].size() != stops_of_easy_mutant;
    if (is_hard) {
      merit.wanted = std::clamp(static_cast<int>(stoppers[i].size()) / 4, 1, tests_for_hard_mutant);
    }
    const Merit* const known = pool_.know(merit);
    for (Specimen* specimen : stoppers[i]) specimen->merits.push_back(known);
  }
}

void Tournament::run_wrong_submissions(Clock::time_point end) {
  std::vector<Entrant> entrants;
  entrants.reserve(opponents_.wrong.size());
  for (const Rival& wrong : opponents_.wrong) {
    entrants.push_back({&wrong.program, merit_of_stopping(wrong)});
  }
  run_all(entrants, end, nullptr);
}

void Tournament::run_mutants(Clock::time_point end, const ShowProgress& show) {
  std::vector<Entrant> entrants;
  for (const NamedFamily& solution : opponents_.families) {
    for (const auto& [change, program, site] : solution.family.mutants) {
      if (!program) continue;
      const auto branch =
          site ? pool_.merits.find({Aim::Branch, branch_key(solution, *site)}) : pool_.merits.end();
      entrants.push_back(
          {&*program,
           {Aim::Mutant,
            fmt::format("{}: {} -> {}", to_string({solution.name, change.line, change.column}),
                        quote(change.from), quote(change.to)),
            fmt::format("kills-line-{}", change.line)},
           branch != pool_.merits.end() ? &branch->second : nullptr});
    }
  }
  run_all(entrants, end, show);
}

// A timeout casts no doubt on an answer, and the larger inputs would only repeat it.
std::vector<Failure> Tournament::run_accepted(const std::vector<const Specimen*>& specimens,
                                              Start start, Clock::time_point end) {
  const std::vector<Rival>& rivals = opponents_.accepted;
  const int jobs = programs_.host.settings().jobs_within(programs_.limits);
  std::vector<Failure> failures;
  std::mutex mutex;
  judge::for_each_index(jobs, rivals.size(), [&](std::size_t i) {
    const Clock::time_point own_end = end_of_share(i, rivals.size(), jobs, end);
    judge::SubmissionWorker worker(programs_.host, rivals[i].program, programs_.limits);
    std::optional<Failure> smallest;
    for (const Specimen* specimen : specimens) {
      if (Clock::now() > own_end) break;
      judge::TestCase test = specimen->test;
      test.may_run_warm &= start == Start::Warm;
      judge::TestResult result = programs_.jury.judge(worker, test).value;
      const bool is_late = result.verdict == Verdict::TimeLimit;
      if (result.verdict != Verdict::Accepted && !is_late &&
          std::exchange(test.may_run_warm, false)) {
        result = programs_.jury.judge(worker, test).value;
      }
      if (result.verdict == Verdict::Accepted) continue;
      const std::scoped_lock lock(mutex);
      pool_.specimens[specimen - pool_.specimens.data()].is_doubted |= !is_late;
      if (!smallest || test.input.size() < smallest->input.size()) {
        smallest = {.input = test.input.bytes(),
                    .result = std::move(result),
                    .expected = test.answer,
                    .jury_fault = "the accepted submission " + escape(rivals[i].name) + " fails"};
      }
      if (is_late) break;
    }
    const std::scoped_lock lock(mutex);
    if (smallest) failures.push_back(std::move(*smallest));
  });
  return failures;
}

}  // namespace joink::search
