#include "rotate/search_rules.hpp"

#include <algorithm>
#include <utility>

#include "checker/check.hpp"
#include "common/board/case_file.hpp"
#include "common/cli/installation.hpp"
#include "common/options/options.hpp"
#include "common/text/escape.hpp"
#include "generator/plan.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/verify/time_limit.hpp"
#include "recipe/stale_data.hpp"

namespace joink::rotate_problem {
namespace fs = std::filesystem;
namespace {

// Only its groups and turn are used.
std::optional<Plan> plan_of(const judge::PackageFolder& folder) {
  const std::string path(plan_in_package);
  std::optional<std::string> text = folder.small_file(path);
  if (!text) return std::nullopt;
  return read_plan(Yaml::parse(std::move(*text), folder.place(path).file));
}

Plan original_plan() {
  return {.groups = {{.name = "small", .limits = small_limits},
                     {.name = "large", .limits = large_limits}}};
}

// Whether the first test has boards, and an answer such as "Case #1: Red".
bool looks_like_rotate(const judge::Package& package) try {
  if (package.tests.empty()) return false;
  const std::vector<std::string> answer =
      split_words(judge::stored_test_file(package, package.tests.front(), ".ans").head(40));
  return answer.size() > 2 && outcome_names.parse(answer[2]) &&
         !read_cases(open_source(package.file(package.tests.front(), ".in"))).empty();
} catch (const Error&) {
  return false;
}

// Otherwise a correct solution to a variant, or to another problem, would be accused.
void require_answers_under(Rotation rotation, const judge::Package& package) {
  for (const judge::Test& test : package.tests) {
    const Source input = open_source(package.file(test, ".in"));
    const Source answers = open_source(package.file(test, ".ans"));
    const std::string name = package.folder.place("data/" + test.name + ".in").file;
    try {
      const CheckResult result =
          check({name, input.read}, answers, std::nullopt, {.rotation = rotation});
      if (result.verdict == CheckVerdict::Accepted) continue;
    } catch (const InputError& error) {
      throw Error(escape(package.folder.name()) + " is no Rotate problem: " + error.what());
    }
    throw InputError(
        {name}, "its answers are not those of --rotation " + rotation_names[rotation] +
                    ", and the package has no plan to tell its turn; pass the right --rotation");
  }
}

InputLimits input_limits(const Plan& plan, const search::ProblemOptions& options) {
  const std::optional<std::string>& name = options.group;
  if (!name) {
    // The largest N of one group and the largest T of another may make a file that none allows.
    return std::ranges::max(plan.groups, {},
                            [](const PlanGroup& group) {
                              return std::pair(group.limits.max_n, group.limits.max_cases);
                            })
        .limits;
  }
  std::vector<std::string> names;
  for (const PlanGroup& group : plan.groups) {
    if (group.name == name) return group.limits;
    names.push_back(group.name);
  }
  options.refuse_group(names);
}

}  // namespace

std::optional<SearchRules> read_search_rules(const judge::Host& host,
                                             const search::ProblemOptions& options,
                                             const cli::Arguments& arguments) {
  const std::optional<std::string>& adopter = options.adopter;
  SearchRules rules{
      .package = judge::open_package(options.package_or_adopter().value_or(default_package()),
                                     options.programs())};
  const std::optional<Plan> own_plan = plan_of(rules.package.folder);
  if (!own_plan && !arguments.has("rotation") && !looks_like_rotate(rules.package)) {
    return std::nullopt;
  }
  if (adopter && !fs::exists(fs::path(*adopter) / plan_in_package)) {
    // An export of Rotate takes a new test as any other package does, through its own programs.
    if (!own_plan && !arguments.has("rotation")) return std::nullopt;
    throw Error("cannot adopt into " + escape(*adopter) + ": it has no " +
                std::string(plan_in_package) +
                "; 'joink-package new' starts a problem set with one");
  }
  recipe::require_fresh_data(rules.package.folder.path(""));
  rules.limits = judge::limits_for(host, rules.package);
  const Plan plan = own_plan.value_or(original_plan());
  rules.widest = plan.widest();
  rules.corpus = {.seed = options.seed,
                  .limits = input_limits(plan, options),
                  .rotation = read_rotation(arguments, plan.rotation)};
  if (!own_plan) require_answers_under(rules.corpus.rotation, rules.package);
  if (!adopter) return rules;
  const Rotation adopters_turn =
      options.package ? read_plan(Yaml::load(fs::path(*adopter) / plan_in_package)).rotation
                      : plan.rotation;
  if (adopters_turn != rules.corpus.rotation) {
    throw Error("cannot adopt into " + escape(*adopter) + ": its plan has another turn");
  }
  return rules;
}

}  // namespace joink::rotate_problem
