#include "stress/mutate.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "judge/grading/judging/output_validator.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/process/threads.hpp"
#include "search/mutants/family.hpp"

namespace joink::stress {
namespace {

// Many mutants never end, and waiting out a generous limit for each would take most of the time.
constexpr int most_slowdown = 10;
constexpr judge::Seconds least_time_limit{1};
// Shorter times tell more about a program's start than about its speed.
constexpr judge::Seconds starting_time{0.05};

// What a program earns on the package's tests, up to the first that it fails.
struct Grading {
  judge::Verdict verdict = judge::Verdict::Accepted;
  std::string failed_test;
  judge::Seconds longest{};
};

class Experiment {
 public:
  Experiment(const judge::Host& host, search::Problem& problem, const judge::Submission& solution,
             const search::SearchBounds& bounds, const search::ShowProgress& show)
      : host_(host),
        problem_(problem),
        bounds_(bounds),
        show_(show),
        name_(solution.name),
        limits_(problem.limits()),
        original_(judge::load(solution.sources)) {}

  MutationReport run() {
    if (!search::can_mutate(host_, original_)) {
      throw Error(escape(name_) + ": only C, C++, Java and Python can be mutated");
    }
    if (package_.tests.empty()) {
      throw Error(
          "there are no tests to measure; name a package with --package, or inputs with --example");
    }
    const std::vector<search::BuiltMutant> family = build_family(check_original());
    MutationReport report{.solution = name_,
                          .package = package_.folder.name(),
                          .time_limit = limits_.time,
                          .search_time = bounds_.search,
                          .sandboxed = host_.sandbox().isolated(),
                          .mutants = grade_family(family)};
    for (std::size_t i = 0; i < family.size(); ++i) {
      Mutant& mutant = report.mutants[i];
      if (mutant.verdict != judge::Verdict::Accepted) continue;
      const judge::Submission submission{name_, search::with_mutation(original_, mutant.mutation)};
      examine_survivor(mutant, {host_, problem_, submission, *family[i].program});
      // The shared binary may be what was too slow.
      if (family[i].site && mutant.failure &&
          mutant.failure->result.verdict == judge::Verdict::TimeLimit) {
        examine_survivor(mutant, {host_, problem_, submission});
      }
    }
    return report;
  }

 private:
  judge::OutputValidator new_validator() const { return {host_, package_.metadata, validators_}; }

  Grading grade(const judge::Program& program, const judge::RunLimits& limits,
                judge::OutputValidator& validator) const {
    judge::SubmissionWorker worker(host_, program, limits);
    Grading grading;
    for (std::size_t i = 0; i < package_.tests.size(); ++i) {
      const judge::TestCase test = judge::load_test_case(package_, package_.tests[i]);
      const judge::TestResult result = validator.judge(worker, test, scoring_[i]);
      cli::throw_if_interrupted();
      if (result.verdict == judge::Verdict::JudgeError) {
        throw Error("cannot judge: " + result.message);
      }
      if (judge::is_failure(result.verdict)) return {result.verdict, package_.tests[i].name};
      grading.longest = std::max(grading.longest, result.usage.cpu);
    }
    return grading;
  }

  // Returns the solution's longest time on a test.
  judge::Seconds check_original() {
    show_("judging the solution");
    search::Subject subject(host_, problem_, {name_, original_});
    judge::OutputValidator validator = new_validator();
    const Grading grading = grade(subject.program, limits_, validator);
    if (grading.verdict != judge::Verdict::Accepted) {
      throw Error(fmt::format("{} must be correct, but gets {} on {}", escape(name_),
                              judge::verdict_names[grading.verdict], escape(grading.failed_test)));
    }
    subject.gate.allow(bounds_.search);
    const search::Search found = problem_.search(subject, bounds_.files);
    if (found.jury_failure) {
      throw Error("cannot measure the tests: " + found.jury_failure->jury_fault +
                  "; 'joink-stress find' shows the input");
    }
    if (found.failure) {
      throw Error(escape(name_) + " must be correct, but 'joink-stress find' has a counterexample");
    }
    if (!host_.settings().time_limit) {
      limits_.time =
          std::min(limits_.time, std::max(least_time_limit, most_slowdown * grading.longest));
    }
    return grading.longest;
  }

  // A shared binary must pass the tests as the solution does, and its mutants get as much more time
  // as it needs.
  std::vector<search::BuiltMutant> build_family(judge::Seconds solutions_time) {
    show_("building the mutants");
    search::MutantFamily family = search::build_mutants(host_, package_, original_);
    if (!family.tracer) return std::move(family.mutants);
    judge::OutputValidator validator = new_validator();
    shared_limits_.time *= most_slowdown;
    const Grading grading = grade(*family.tracer, shared_limits_, validator);
    if (grading.verdict != judge::Verdict::Accepted) {
      return search::build_mutants(host_, package_, original_, {.may_share_binary = false}).mutants;
    }
    shared_limits_.time = limits_.time * std::max(1.0, (grading.longest + starting_time) /
                                                           (solutions_time + starting_time));
    return std::move(family.mutants);
  }

  std::vector<Mutant> grade_family(const std::vector<search::BuiltMutant>& family) const {
    const std::vector<std::string> lines =
        split_lines(judge::source_text(original_.files.at(original_.entry)));
    std::vector<Mutant> mutants(family.size());
    std::atomic<std::size_t> next = 0;
    judge::on_threads(host_.settings().jobs_within(limits_), [&](const std::atomic<bool>& failed) {
      judge::OutputValidator validator = new_validator();
      for (std::size_t i = next++; i < family.size() && !failed; i = next++) {
        show_(cli::progress_bar(i, family.size()) + " judging " +
              count_of(std::ssize(family), "mutant"));
        const auto& [mutation, program, site] = family[i];
        const Grading grading = program
                                    ? grade(*program, site ? shared_limits_ : limits_, validator)
                                    : Grading{judge::Verdict::CompileError};
        mutants[i] = {.mutation = mutation,
                      .source_line = lines.at(mutation.line - 1),
                      .fate = program ? Fate::Stopped : Fate::NotCompiled,
                      .stopped_by = grading.failed_test,
                      .verdict = grading.verdict};
      }
    });
    return mutants;
  }

  void examine_survivor(Mutant& mutant, search::Subject subject) {
    cli::throw_if_interrupted();
    mutant.fate = Fate::Hole;
    // One new test may close several holes.
    for (const search::Failure& known : counterexamples_) {
      mutant.failure = subject.gate.rerun(known.input).failure;
      if (!mutant.failure || !mutant.failure->jury_fault.empty()) continue;
      mutant.failure->is_validated = known.is_validated;
      return;
    }
    const search::Finding finding =
        search::find(subject, problem_, bounds_, [&](const std::string& line) {
          show_(fmt::format("survivor on line {}: {}", mutant.mutation.line, line));
        });
    cli::throw_if_interrupted();
    if (!finding.fault.empty()) throw Error(finding.fault);
    mutant.failure =
        finding.failure && finding.failure->jury_fault.empty() ? finding.failure : std::nullopt;
    if (!mutant.failure) {
      mutant.fate = Fate::NoDifference;
    } else if (finding.is_flaky()) {
      mutant.fate = Fate::Flaky;
    } else {
      counterexamples_.push_back(*finding.failure);
    }
  }

  const judge::Host& host_;
  search::Problem& problem_;
  const judge::Package& package_ = problem_.package_with_tests();
  const search::SearchBounds& bounds_;
  const search::ShowProgress& show_;
  std::string name_;
  judge::RunLimits limits_;
  judge::RunLimits shared_limits_ = limits_;  // These are for the mutants in the shared binary.
  judge::Sources original_;
  judge::CompiledValidators validators_ = judge::compile_output_validators(host_, package_);
  std::vector<judge::TestScoring> scoring_ = judge::scoring_of_tests(package_);
  std::vector<search::Failure> counterexamples_;
};

}  // namespace

std::size_t MutationReport::count(Fate fate) const {
  return std::ranges::count(mutants, fate, &Mutant::fate);
}

std::optional<double> MutationReport::score() const {
  const std::size_t wrong = count(Fate::Stopped) + count(Fate::Hole);
  if (wrong == 0) return std::nullopt;
  return static_cast<double>(count(Fate::Stopped)) / static_cast<double>(wrong);
}

MutationReport mutate(const judge::Host& host, search::Problem& problem,
                      const judge::Submission& solution, const search::SearchBounds& bounds,
                      const search::ShowProgress& show) {
  return Experiment(host, problem, solution, bounds, show).run();
}

}  // namespace joink::stress
