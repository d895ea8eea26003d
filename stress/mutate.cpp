#include "stress/mutate.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "judge/grading/judging/grade.hpp"

namespace joink::stress {
namespace {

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
    const std::string& source = original_.files.at(original_.entry).bytes;
    const std::vector<Mutation> mutations = find_mutations(source, syntax());
    if (package_.tests.empty()) {
      throw Error(
          "there are no tests to measure; name a package with --package, or inputs with --example");
    }
    check_original();

    std::vector<judge::Submission> submissions;
    submissions.reserve(mutations.size());
    for (const Mutation& mutation : mutations) {
      submissions.push_back({name_, original_, judge::Stop::AtFirstFailure});
      submissions.back().sources.files.at(original_.entry).bytes = mutation.apply(source);
    }
    const std::vector<judge::SubmissionResult> results = grade(submissions);

    MutationReport report{.solution = name_,
                          .package = package_.folder.name(),
                          .time_limit = limits_.time,
                          .search_time = bounds_.search,
                          .sandboxed = host_.sandbox().isolated()};
    const std::vector<std::string> lines = split_lines(source);
    for (std::size_t i = 0; i < mutations.size(); ++i) {
      Mutant mutant{.mutation = mutations[i],
                    .source_line = lines.at(mutations[i].line - 1),
                    .verdict = results[i].verdict};
      if (const auto failed = results[i].first_failure()) {
        mutant.fate = Fate::Stopped;
        mutant.stopped_by = package_.tests[*failed].name;
      } else if (mutant.verdict == judge::Verdict::Accepted) {
        examine_survivor(mutant, submissions[i]);
      }
      report.mutants.push_back(std::move(mutant));
    }
    return report;
  }

 private:
  Syntax syntax() const {
    const judge::Language* const language = host_.languages().of_file(original_.entry);
    const std::string id = !original_.language.empty() ? original_.language
                           : language != nullptr       ? language->id
                                                       : "";
    if (const auto known = judge::syntax_of(id)) return *known;
    throw Error(escape(name_) + ": only C, C++, Java and Python can be mutated");
  }

  std::vector<judge::SubmissionResult> grade(
      const std::vector<judge::Submission>& submissions) const {
    std::vector<judge::SubmissionResult> results =
        judge::grade(host_, package_, submissions, limits_,
                     [&](std::size_t done, std::size_t total, std::string_view /*what*/) {
                       show_(cli::progress_bar(done, total) + " judging " +
                             count_of(std::ssize(submissions), "program"));
                     });
    for (const judge::SubmissionResult& result : results) {
      if (result.verdict != judge::Verdict::JudgeError) continue;
      const auto failed = result.first_failure();
      throw Error("cannot judge: " + (failed ? result.tests[*failed].message : result.message));
    }
    return results;
  }

  void check_original() {
    search::Subject subject(host_, problem_, {name_, original_});
    const judge::SubmissionResult result =
        grade({{name_, original_, judge::Stop::AtFirstFailure}}).front();
    if (const auto failed = result.first_failure()) {
      throw Error(fmt::format("{} must be correct, but gets {} on {}", escape(name_),
                              judge::verdict_names[result.verdict],
                              escape(package_.tests[*failed].name)));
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
    // Many mutants never end, and waiting out a generous limit for each would take most of the
    // time.
    if (!host_.settings().time_limit) {
      limits_.time = std::min(limits_.time, std::max(judge::Seconds(1), 10 * result.peak().cpu));
    }
  }

  void examine_survivor(Mutant& mutant, const judge::Submission& submission) {
    cli::throw_if_interrupted();
    search::Subject subject(host_, problem_, submission);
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
  judge::Sources original_;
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
