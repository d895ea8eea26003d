#include "packager/products.hpp"

#include <algorithm>
#include <ranges>

#include "checker/check.hpp"
#include "common/board/case_file.hpp"
#include "common/cli/installation.hpp"
#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/files.hpp"
#include "judge/program/hash.hpp"
#include "packager/layout.hpp"
#include "packager/statement.hpp"
#include "packager/validators.hpp"
#include "solver/solver.hpp"
#include "validator/validate.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// The files among the tests that no build made.
std::vector<std::string> added_by_hand(const fs::path& root, const Ledger& ledger) {
  std::vector<std::string> names;
  for (const char* folder : {"data/sample", "data/secret"}) {
    for (std::string& name : files_under(root, folder)) {
      if (!ledger.files.contains(name)) names.push_back(std::move(name));
    }
  }
  return names;
}

// `answers` are those of the literal rules.
void confirm(const std::string& input, const std::string& name, const std::string& answers,
             Rotation rotation) {
  if (answer_file(text_source(input), rotation, Method::Fast) == answers) return;
  throw Error(name + ": the solver and the literal rules disagree, which is a bug in joink");
}

void require_valid(const std::string& input, const std::string& name, const InputLimits& limits) {
  const Validation validation = validate(text_source(input, name), {.limits = limits});
  if (validation.valid()) return;
  throw InputError({name}, "not a valid input:\n" + std::string(trim(validation.report())));
}

void add_planned_tests(const Plan& plan, FileContents& products) {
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
  for (auto& [name, bytes] : files) products["data/" + name] = std::move(bytes);
}

void add_answers_to_other_tests(const fs::path& root, const Ledger& ledger, const Plan& plan,
                                const std::vector<std::string>& by_hand, FileContents& products) {
  for (const std::string& name : by_hand) {
    if (!name.ends_with(".in") || products.contains(name)) continue;
    cli::throw_if_interrupted();
    const PlanGroup* const group = group_of(plan, name.substr(std::string_view("data/").size()));
    if (group == nullptr) {
      throw InputError({root / name}, "this test is in the folder of no group of the plan");
    }
    const std::string input = read_file(root / name);
    require_valid(input, root / name, group->limits);
    std::string answers = answer_file(text_source(input), plan.rotation, Method::Literal);
    confirm(input, root / name, answers, plan.rotation);
    const std::string answer_name = fs::path(name).replace_extension(".ans");
    if (ledger.files.contains(answer_name) || !fs::exists(root / answer_name)) {
      products[answer_name] = std::move(answers);
    } else {
      // The setter's own answer file stays, and this throws if it is wrong.
      check(text_source(input), text_source(answers), open_source(root / answer_name),
            {.rotation = plan.rotation});
    }
  }
}

// Nobody could earn the points of an empty group.
void require_tests_in_each_group(const Plan& plan, const std::vector<std::string>& by_hand,
                                 const FileContents& products) {
  for (const PlanGroup& group : plan.groups) {
    const auto is_its_input = [folder = "data/" + group.folder() + "/"](const std::string& name) {
      return name.starts_with(folder) && name.ends_with(".in");
    };
    if (std::ranges::none_of(by_hand, is_its_input) &&
        std::ranges::none_of(std::views::keys(products), is_its_input)) {
      throw InputError(group.where, "the group " + group.name + " has no tests");
    }
  }
}

// The other invalid inputs are invalid under any limits.
void add_inputs_past_the_limits(const InputLimits& limits, FileContents& products) {
  products[too_large_input] = format_input({{Board(limits.max_n + 1), smallest_size}});
  products[too_long_input] =
      format_input(std::vector(limits.max_cases + 1, Case{Board(smallest_size), smallest_size}));
}

}  // namespace

std::string recipe_hash(const fs::path& root, const Ledger& ledger) {
  std::vector<fs::path> sources = {root / plan_in_package, root / statement_source,
                                   "/proc/self/exe", default_package() / validator_file,
                                   default_package() / checker_file};
  std::string hashes;
  for (const std::string& name : added_by_hand(root, ledger)) {
    sources.push_back(root / name);
    hashes += judge::hash(name);
  }
  for (const fs::path& source : sources) {
    hashes += fs::exists(source) ? judge::hash(read_file(source)) : "-";
  }
  return judge::hash(hashes);
}

FileContents make_products(const fs::path& root, const Ledger& ledger) {
  const Plan plan = load_plan(root);
  const fs::path statement = root / statement_source;
  if (!fs::exists(statement)) {
    throw InputError({statement},
                     "no such file; 'joink-package new' starts a problem set with one");
  }
  FileContents products = {
      {statement_file, fill_statement(read_text(statement, Yaml::max_bytes), statement, plan)},
      {validator_file, validator_source(plan, Convention::Icpc)},
      {checker_file, checker_source(plan, Convention::Icpc)},
  };
  add_planned_tests(plan, products);
  const std::vector<std::string> by_hand = added_by_hand(root, ledger);
  add_answers_to_other_tests(root, ledger, plan, by_hand, products);
  require_tests_in_each_group(plan, by_hand, products);
  add_inputs_past_the_limits(plan.widest(), products);
  return products;
}

}  // namespace joink::packager
