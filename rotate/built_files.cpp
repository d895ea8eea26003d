#include "rotate/built_files.hpp"

#include <algorithm>
#include <mutex>

#include "checker/check.hpp"
#include "common/board/case_file.hpp"
#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/files.hpp"
#include "generator/test_set.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/cache/hash.hpp"
#include "recipe/package_files.hpp"
#include "rotate/layout.hpp"
#include "rotate/statement.hpp"
#include "rotate/validators.hpp"
#include "solver/solver.hpp"
#include "validator/validate.hpp"

namespace joink::rotate_problem {
namespace fs = std::filesystem;
namespace {

// The solver reads as it goes, so this lets an interrupt stop it between two boards.
Source interruptible(const std::string& input) {
  return {"<text>", [read = text_source(input).read](char* buffer, std::size_t size) {
            cli::throw_if_interrupted();
            return read(buffer, size);
          }};
}

// Holds the answers of the literal rules against those of the fast solver.
void confirm(const std::string& input, const std::string& name, const std::string& answers,
             Rotation rotation) {
  if (answer_file(interruptible(input), rotation, Method::Fast) == answers) return;
  throw Error(name + ": the solver and the literal rules disagree, which is a bug in joink");
}

void require_valid(const std::string& input, const std::string& name, const InputLimits& limits) {
  const Validation validation = validate(
      text_source(input, name), {.limits = limits, .checkpoint = cli::throw_if_interrupted});
  if (validation.valid()) return;
  throw InputError({name}, "not a valid input:\n" + std::string(trim(validation.report())));
}

// Returns the paths of the inputs. A plan that adapts drops a test that repeats an earlier one, so
// its tests are made in order.
std::set<std::string> add_planned_tests(const Plan& plan, int jobs, const recipe::AddFile& add) {
  cli::Progress progress;
  std::mutex mutex;
  std::set<std::string> paths;
  std::set<std::string> hashes;
  judge::for_each_index(plan.adapt ? 1 : jobs, plan.tests.size(), [&](std::size_t index) {
    cli::throw_if_interrupted();
    const PlanTest& test = plan.tests[index];
    progress.show(index, plan.tests.size(), test.path());
    FileContents files = test_files(plan, test);
    if (files.empty()) return;
    const auto& [name, input] = *files.find(test.path() + ".in");
    if (plan.adapt && !hashes.insert(judge::hash(input)).second) return;
    require_valid(input, name, test.group.limits);
    confirm(input, name, files.at(test.path() + ".ans"), plan.rotation);
    for (auto& [path, bytes] : files) add("data/" + path, std::move(bytes));
    const std::scoped_lock lock(mutex);
    paths.insert("data/" + name);
  });
  return paths;
}

void add_answers_to_other_tests(const recipe::BuildState& state, const Plan& plan,
                                const std::set<std::string>& planned, const recipe::AddFile& add) {
  const fs::path& root = state.root;
  for (const std::string& name : state.added_by_hand) {
    if (!name.ends_with(".in") || planned.contains(name)) continue;
    cli::throw_if_interrupted();
    const auto group = std::ranges::find_if(plan.groups, [&](const PlanGroup& candidate) {
      return name.starts_with("data/" + candidate.folder() + "/");
    });
    if (group == plan.groups.end()) {
      throw InputError({root / name}, "this test is in the folder of no group of the plan");
    }
    const std::string input = read_file(root / name);
    require_valid(input, root / name, group->limits);
    std::string answers = answer_file(interruptible(input), plan.rotation, Method::Literal);
    confirm(input, root / name, answers, plan.rotation);
    const std::string answer_name = fs::path(name).replace_extension(".ans");
    if (state.built_earlier.contains(answer_name) || !fs::exists(root / answer_name)) {
      add(answer_name, std::move(answers));
    } else {
      // The setter's own answer file stays, and this throws if it is wrong.
      check(text_source(input), text_source(answers), open_source(root / answer_name),
            {.rotation = plan.rotation});
    }
  }
}

// Nobody could earn the points of an empty group.
void require_tests_in_each_group(const Plan& plan, const std::vector<std::string>& by_hand,
                                 const std::set<std::string>& planned) {
  for (const PlanGroup& group : plan.groups) {
    const auto is_its_input = [folder = "data/" + group.folder() + "/"](const std::string& name) {
      return name.starts_with(folder) && name.ends_with(".in");
    };
    if (std::ranges::none_of(by_hand, is_its_input) &&
        std::ranges::none_of(planned, is_its_input)) {
      throw InputError(group.where, "the group " + group.name + " has no tests");
    }
  }
}

// The other invalid inputs are invalid under any limits.
void add_inputs_past_the_limits(const InputLimits& limits, const recipe::AddFile& add) {
  add(too_large_input, format_input({{Board(limits.max_n + 1), smallest_size}}));
  add(too_long_input,
      format_input(std::vector(limits.max_cases + 1, Case{Board(smallest_size), smallest_size})));
}

}  // namespace

void build_files(const recipe::BuildState& state, const recipe::AddFile& add) {
  const fs::path& root = state.root;
  const Plan plan = load_plan(root);
  const fs::path statement = root / statement_source;
  if (!fs::exists(statement)) {
    throw InputError({statement},
                     "no such file; 'joink-package new' starts a problem set with one");
  }
  add(recipe::statement_file,
      fill_statement(read_text(statement, Yaml::max_bytes), statement, plan));
  add(validator_file, validator_source(plan, Convention::Icpc));
  add(checker_file, checker_source(plan, Convention::Icpc));
  for (const auto& [name, text] : group_files(plan)) add("data/" + name, text);
  const std::set<std::string> planned = add_planned_tests(plan, state.jobs, add);
  add_answers_to_other_tests(state, plan, planned, add);
  require_tests_in_each_group(plan, state.added_by_hand, planned);
  add_inputs_past_the_limits(plan.widest(), add);
}

}  // namespace joink::rotate_problem
