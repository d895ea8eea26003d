#include "rotate/built_files.hpp"

#include <algorithm>
#include <ranges>

#include "checker/check.hpp"
#include "common/board/case_file.hpp"
#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/files.hpp"
#include "problem/package_files.hpp"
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

void add_planned_tests(const Plan& plan, FileContents& built) {
  cli::Progress progress;
  std::size_t done = 0;
  FileContents files = plan_files(plan, [&](const PlanTest& test) {
    cli::throw_if_interrupted();
    progress.show(done++, plan.tests.size(), test.path());
  });
  for (const PlanTest& test : plan.tests) {
    const auto input = files.find(test.path() + ".in");
    if (input == files.end()) continue;
    require_valid(input->second, input->first, test.group.limits);
    confirm(input->second, input->first, files.at(test.path() + ".ans"), plan.rotation);
  }
  for (auto& [name, bytes] : files) built["data/" + name] = std::move(bytes);
}

void add_answers_to_other_tests(const problem::BuildState& state, const Plan& plan,
                                FileContents& built) {
  const fs::path& root = state.root;
  for (const std::string& name : state.added_by_hand) {
    if (!name.ends_with(".in") || built.contains(name)) continue;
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
      built[answer_name] = std::move(answers);
    } else {
      // The setter's own answer file stays, and this throws if it is wrong.
      check(text_source(input), text_source(answers), open_source(root / answer_name),
            {.rotation = plan.rotation});
    }
  }
}

// Nobody could earn the points of an empty group.
void require_tests_in_each_group(const Plan& plan, const std::vector<std::string>& by_hand,
                                 const FileContents& built) {
  for (const PlanGroup& group : plan.groups) {
    const auto is_its_input = [folder = "data/" + group.folder() + "/"](const std::string& name) {
      return name.starts_with(folder) && name.ends_with(".in");
    };
    if (std::ranges::none_of(by_hand, is_its_input) &&
        std::ranges::none_of(std::views::keys(built), is_its_input)) {
      throw InputError(group.where, "the group " + group.name + " has no tests");
    }
  }
}

// The other invalid inputs are invalid under any limits.
void add_inputs_past_the_limits(const InputLimits& limits, FileContents& built) {
  built[too_large_input] = format_input({{Board(limits.max_n + 1), smallest_size}});
  built[too_long_input] =
      format_input(std::vector(limits.max_cases + 1, Case{Board(smallest_size), smallest_size}));
}

}  // namespace

FileContents built_files(const problem::BuildState& state) {
  const fs::path& root = state.root;
  const Plan plan = load_plan(root);
  const fs::path statement = root / statement_source;
  if (!fs::exists(statement)) {
    throw InputError({statement},
                     "no such file; 'joink-package new' starts a problem set with one");
  }
  FileContents built = {
      {problem::statement_file,
       fill_statement(read_text(statement, Yaml::max_bytes), statement, plan)},
      {validator_file, validator_source(plan, Convention::Icpc)},
      {checker_file, checker_source(plan, Convention::Icpc)},
  };
  add_planned_tests(plan, built);
  add_answers_to_other_tests(state, plan, built);
  require_tests_in_each_group(plan, state.added_by_hand, built);
  add_inputs_past_the_limits(plan.widest(), built);
  return built;
}

}  // namespace joink::rotate_problem
