#include "search/cover/cover.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/process/threads.hpp"
#include "search/cover/appraisal.hpp"
#include "search/cover/gathering.hpp"
#include "search/cover/opponents.hpp"
#include "search/cover/selection.hpp"
#include "search/engine/climb.hpp"
#include "search/programs/adoption.hpp"

namespace joink::search {
namespace {

// Each step ends by this share of a group's time, and leaves what it does not need to the next.
namespace share_by_end_of {
constexpr double gathering = 0.45;
constexpr double tracing = 0.52;
constexpr double second_opinions = 0.57;
constexpr double wrong_submissions = 0.64;
constexpr double hunting = 0.72;
constexpr double mutants = 0.85;
}  // namespace share_by_end_of

constexpr std::size_t most_second_opinions = 1000;
constexpr std::size_t largest_input_in_budget = 6;  // So many of the largest inputs must fit.
constexpr std::size_t most_lent_examples = 8;
constexpr std::size_t most_offered_examples = 500;
constexpr Seconds least_time_to_confirm{2};

std::string purpose_of(const Merit& reason) {
  switch (reason.aim) {
    case Aim::WrongSubmission: return "Stops " + escape(reason.key) + ".";
    case Aim::Bound: return "Reaches " + escape(reason.key) + ".";
    case Aim::Branch: return "Reaches a branch of an accepted solution that few inputs reach.";
    case Aim::Answer: return "Has a kind of answer that few other tests of its size have.";
    case Aim::Mutant: return "Stops the mutant " + reason.key + ".";
    case Aim::Shape: return "Is large, and has a shape that some programs are slow on.";
    default: return "Is random.";
  }
}

class GroupCoverer {
 public:
  GroupCoverer(CoveredGroup& group, const Opponents& opponents, const CoverOptions& options,
               const ShowProgress& show)
      : group_(group), opponents_(opponents), options_(options), show_(show) {}

  void run(bool has_all_tests) {
    add_old_tests(has_all_tests);
    Harvest harvest = gather(
        problem_, pool_,
        {.search = share_by_end_of::gathering * options_.time, .files = options_.most_inputs},
        options_.most_bytes / largest_input_in_budget, show_);
    group_.inputs = pool_.specimens.size() - group_.old_tests;
    group_.remarks = describe_overdue(harvest.counters);
    if (harvest.jury_failure) group_.jury_failures.push_back(std::move(*harvest.jury_failure));
    if (!harvest.engine->state().learner) return;
    drop_repeats();

    show_("appraising");
    appraise(pool_, harvest.engine->state().learner->likeliest().beliefs, *problem_.named_format(),
             static_cast<int>(options_.most_tests), programs_.host.settings().jobs);
    Random random({programs_.options.seed});
    put_in_order_of_trial(pool_, random);
    if (options_.takes_at_random) keep_only_luck(pool_);
    if (!programs_.is_dialogue()) tournament_.trace(by(share_by_end_of::tracing));
    put_in_order_of_trial(pool_, random);
    ask_second_opinions();
    tournament_.run_wrong_submissions(by(share_by_end_of::wrong_submissions));
    hunt_survivors(*harvest.engine);
    tournament_.run_mutants(by(share_by_end_of::mutants), show_);
    choose();
  }

  // Returns short inputs, of which a narrower group may admit some.
  std::vector<std::string> short_inputs() const {
    std::vector<std::string> inputs;
    for (const Specimen& specimen : pool_.specimens) {
      if (specimen.test.input.size() <= small_bytes / 20 && inputs.size() < most_offered_examples) {
        inputs.push_back(specimen.test.input.bytes());
      }
    }
    return inputs;
  }

 private:
  Clock::time_point by(double share) const {
    return start_ + std::chrono::duration_cast<Clock::duration>(share * options_.time);
  }

  // The samples do not count, since everybody passes those.
  void add_old_tests(bool has_all_tests) {
    const judge::Package& package = programs_.package;
    for (const judge::Test& test : package.tests) {
      if (test.is_sample() || !exists(package.file(test, ".in")) ||
          !exists(package.file(test, ".ans")) ||
          !(has_all_tests || test.name.starts_with(group_.folder + "/"))) {
        continue;
      }
      pool_.specimens.push_back({.test = judge::load_test_case(package, test), .is_test = true});
      pool_.specimens.back().test.may_run_warm = !programs_.is_dialogue();
    }
    group_.old_tests = pool_.specimens.size();
  }

  void drop_repeats() {
    std::set<std::size_t> hashes;
    for (const ExampleInput& example : programs_.examples) {
      if (example.arguments) hashes.insert(std::hash<std::string>()(example.input));
    }
    std::erase_if(pool_.specimens, [&](const Specimen& specimen) {
      const bool is_new =
          hashes.insert(std::hash<std::string>()(specimen.test.input.bytes())).second;
      return !is_new && !specimen.is_test;
    });
  }

  void note(std::vector<Failure> failures) {
    for (Failure& failure : failures) {
      if (std::ranges::count(group_.jury_failures, failure.jury_fault, &Failure::jury_fault) == 0) {
        group_.jury_failures.push_back(std::move(failure));
      }
    }
  }

  void ask_second_opinions() {
    std::vector<const Specimen*> asked;
    for (const Specimen& specimen : pool_.specimens) {
      if (!specimen.is_test && specimen.test.input.size() <= small_bytes &&
          asked.size() < most_second_opinions) {
        asked.push_back(&specimen);
      }
    }
    note(tournament_.run_accepted(asked, Start::Warm, by(share_by_end_of::second_opinions)));
  }

  // A wrong submission that the pool does not stop gets a search of its own.
  void hunt_survivors(Engine& engine) {
    std::vector<const Rival*> survivors;
    for (const Rival& wrong : opponents_.wrong) {
      const Merit* const merit = pool_.know(Tournament::merit_of_stopping(wrong));
      const auto stops_it = [&](const Specimen& one) {
        return std::ranges::count(one.merits, merit) > 0;
      };
      if (std::ranges::none_of(pool_.specimens, stops_it)) survivors.push_back(&wrong);
    }
    for (std::size_t i = 0; i < survivors.size(); ++i) {
      show_("searching for an input that stops " + escape(survivors[i]->name));
      Gate gate(examiners_for(programs_.host, problem_, survivors[i]->program));
      gate.allow((by(share_by_end_of::hunting) - Clock::now()) / (survivors.size() - i));
      Climb climb(engine.state(), Resource::Time);
      const Goal goal{
          .most_bytes = options_.most_bytes / largest_input_in_budget,
          .is_wanted = [](const Failure& failure) { return failure.jury_fault.empty(); }};
      std::optional<Failure> failure;
      while (!failure && gate.has_time() && gate.counters().passed < options_.most_inputs) {
        failure = 2 * climb.time_spent() < gate.time_used() ? climb.run_batch(gate, goal)
                                                            : engine.run_batch(gate, goal);
      }
      if (!failure) continue;
      Specimen& specimen =
          pool_.specimens.emplace_back(problem_.referee().test_for(failure->input, Start::Warm));
      specimen.test.answer = failure->expected;
      specimen.merits = {pool_.know(Tournament::merit_of_stopping(*survivors[i]))};
    }
  }

  // All that was known of a specimen came from warm runs.
  void confirm(Specimen& specimen) {
    const Referee& referee = problem_.referee();
    const std::string input = specimen.test.input.bytes();
    if (judge::suits_warm_run(input.size()) || specimen.test.answer.size() == 0) {
      specimen.test = referee.test_for(input);
      specimen.is_doubted |= referee.validate(input).validity != Validity::Valid ||
                             referee.fill_in_answer(input, specimen.test).has_value();
    }
  }

  void doubt_all_but(const std::set<const Specimen*>& confirmed) {
    for (Specimen& specimen : pool_.specimens) {
      specimen.is_doubted |= !confirmed.contains(&specimen);
    }
  }

  // A test that turns out to be in doubt gives way to another. When the time is up, only those that
  // are confirmed already may take its place.
  void choose() {
    std::set<const Specimen*> confirmed;
    Selection selection;
    for (bool is_settled = false; !is_settled;) {
      show_("confirming the tests");
      selection = select_tests(pool_, options_.most_tests, options_.most_bytes);
      std::vector<const Specimen*> fresh;
      for (const Pick& pick : selection.picks) {
        if (confirmed.insert(pick.specimen).second) fresh.push_back(pick.specimen);
      }
      std::ranges::sort(fresh, {}, &Specimen::bytes);
      judge::for_each_index(programs_.host.settings().jobs, fresh.size(), [&](std::size_t i) {
        confirm(pool_.specimens[fresh[i] - pool_.specimens.data()]);
      });
      const auto soonest =
          Clock::now() + std::chrono::duration_cast<Clock::duration>(least_time_to_confirm);
      note(tournament_.run_accepted(fresh, Start::Fresh, std::max(by(1), soonest)));
      is_settled = std::ranges::none_of(fresh, &Specimen::is_doubted);
      if (!is_settled && Clock::now() > by(1) + least_time_to_confirm) doubt_all_but(confirmed);
    }
    std::ranges::stable_sort(selection.picks, {},
                             [](const Pick& pick) { return pick.specimen->test.input.size(); });
    for (const auto& [specimen, reason] : selection.picks) {
      group_.tests.push_back({reason->name, purpose_of(*reason), specimen->test});
    }
    for (const auto& [key, merit] : pool_.merits) {
      Coverage& coverage = group_.coverage[merit.aim];
      const auto times = selection.times_covered.find(&merit);
      if (times == selection.times_covered.end()) {
        coverage.unreached.push_back(merit.key);
      } else if (times->second == 0) {
        coverage.left_out.push_back(merit.key);
      } else {
        ++coverage.covered;
      }
    }
  }

  CoveredGroup& group_;
  AnyProblem& problem_ = *group_.problem;
  const ProblemPrograms& programs_ = problem_.programs();
  const Opponents& opponents_;
  const CoverOptions& options_;
  const ShowProgress& show_;
  Clock::time_point start_ = Clock::now();
  Pool pool_;
  Tournament tournament_{programs_, opponents_, pool_};
};

// The samples may all be too large for a subtask, so it also starts from inputs of the widest
// group.
std::unique_ptr<AnyProblem> open_group(const ProblemPrograms& whole, const ArgumentGroup& group,
                                       const std::vector<std::string>& offered) {
  ProblemOptions options = whole.options;
  options.group = group.folder;
  options.examples.clear();
  const TemporaryFolder folder;
  for (const std::string& input : offered) {
    if (options.examples.size() == most_lent_examples) break;
    const auto [validation, fault] =
        whole.validate(input, group, "input", judge::default_validator_limits.time, Start::Warm);
    if (validation.validity != Validity::Valid) continue;
    options.examples.push_back(folder.path() / std::to_string(options.examples.size()));
    replace_file(options.examples.back(), input);
  }
  return std::make_unique<AnyProblem>(whole.host, std::move(options));
}

// The widest group gets a double share of everything.
CoverOptions share_of(const CoverOptions& left, std::size_t groups_left, bool is_widest) {
  const std::size_t own = is_widest ? 2 : 1;
  const std::size_t all = groups_left - 1 + own;
  return {left.time * own / all, (left.most_tests * own + all - 1) / all,
          left.most_bytes * own / all, left.most_inputs};
}

}  // namespace

std::vector<CoveredGroup> cover(const judge::Host& host, const ProblemOptions& problem,
                                const CoverOptions& options, const ShowProgress& show) {
  show("compiling");
  auto whole = std::make_unique<AnyProblem>(host, problem);
  const ProblemPrograms& programs = whole->programs();
  if (!programs.has_validator()) {
    throw Error("nothing says which inputs are valid; give --constraints or a --validator");
  }
  if (programs.solutions.reference() == nullptr) {
    throw Error("no solution could answer the tests; name one with --reference");
  }
  std::vector<ArgumentGroup> subtasks = programs.groups;
  if (subtasks.size() > 1) {
    std::erase_if(subtasks, [](const ArgumentGroup& one) { return one.folder == "sample"; });
  }
  for (const ArgumentGroup& subtask : subtasks) rehearse_adoption(programs, subtask.folder);
  const Opponents opponents =
      options.takes_at_random ? Opponents() : build_opponents(programs, options.time);

  std::vector<CoveredGroup> groups;
  std::vector<std::string> offered;
  CoverOptions left = options;
  for (const ArgumentGroup& subtask : subtasks) {
    const Clock::time_point start = Clock::now();
    const CoverOptions share = share_of(left, subtasks.size() - groups.size(), groups.empty());
    CoveredGroup group{subtask.folder};
    try {
      group.problem =
          subtasks.size() == 1 ? std::move(whole) : open_group(programs, subtask, offered);
    } catch (const NoExample& lack) {
      group.remarks = lack.what() + std::string("\n");
    }
    if (group.problem) {
      GroupCoverer coverer(group, opponents, share, show);
      coverer.run(subtasks.size() == 1 && !problem.group);
      if (offered.empty()) offered = coverer.short_inputs();
    }
    left.time -= std::min<Seconds>(Clock::now() - start, share.time);
    left.most_tests -= group.tests.size();
    for (const NewTest& one : group.tests) {
      left.most_bytes -= std::min(left.most_bytes, one.test.input.size() + one.test.answer.size());
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace joink::search
