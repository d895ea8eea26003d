#include "stress/problem.hpp"

#include <algorithm>

#include "common/options/options.hpp"
#include "common/text/escape.hpp"
#include "generator/plan.hpp"
#include "judge/compile/compile.hpp"
#include "judge/installation.hpp"

namespace joink::stress {
namespace fs = std::filesystem;
namespace {

// Only its groups and turn are used.
Plan plan_of(const fs::path& package) {
  if (fs::exists(package / plan_in_package))
    return read_plan(Yaml::load(package / plan_in_package));
  return {.groups = {{.name = "small", .limits = small_limits},
                     {.name = "large", .limits = large_limits}}};
}

Limits input_limits(const Plan& plan, const cli::Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("group");
  if (!name) return plan.widest();
  std::vector<std::string> names;
  for (const PlanGroup& group : plan.groups) {
    if (group.name == name) return group.limits;
    names.push_back(group.name);
  }
  arguments.expected("group", list_choices(names));
}

}  // namespace

Problem read_problem(const cli::Arguments& arguments, const judge::Settings& settings) {
  const std::optional<std::string> adopter = arguments.text("adopt");
  if (adopter && !fs::exists(fs::path(*adopter) / plan_in_package)) {
    throw Error("cannot adopt into " + escape(*adopter) + ": it has no " +
                std::string(plan_in_package) +
                "; 'joink-package new' starts a problem set with one");
  }
  const std::string path =
      arguments.text("package").value_or(adopter.value_or(judge::default_package()));
  Problem problem{.path = path, .package = judge::load_package(path)};
  problem.limits = settings.applied_to(problem.package.metadata.limits);

  const Plan plan = plan_of(path);
  problem.corpus = {.seed = arguments.seed("seed").value_or(1),
                    .limits = input_limits(plan, arguments),
                    .rotation = read_rotation(arguments, plan.rotation)};
  if (adopter && plan_of(*adopter).rotation != problem.corpus.rotation) {
    throw Error("cannot adopt into " + escape(*adopter) + ": its plan has another turn");
  }
  return problem;
}

judge::Program build(const judge::Host& host, const judge::Sources& sources,
                     const std::string& name) {
  judge::Build result = judge::compile(host, sources);
  if (result.verdict == judge::Verdict::Accepted) return std::move(result.program);
  const bool refused = result.verdict == judge::Verdict::CompileError;
  throw Error(escape(name) + (refused ? " does not compile:\n" : ": ") +
              escape_lines(trim(result.message)));
}

}  // namespace joink::stress
