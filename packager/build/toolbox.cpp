#include "packager/build/toolbox.hpp"

#include "common/text/escape.hpp"
#include "judge/grading/runs/submission_build.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/compile/language_of.hpp"
#include "packager/build/default_solution.hpp"
#include "recipe/generator_sources.hpp"

namespace joink::packager {
namespace {

std::string hash_of_sources(const judge::Sources& sources) {
  return judge::digest_of(sources.entry, judge::load(sources).files);
}

std::string hash_of_validators(const std::vector<judge::Validator>& validators) {
  judge::Digest digest;
  for (const judge::Validator& validator : validators) {
    digest.add(std::pair(validator.name, hash_of_sources(validator.sources)));
  }
  return digest.finish();
}

// A user who has chosen an interpreter for Python keeps it.
bool suits_pypy(const judge::Host& host, const judge::Sources& sources) {
  const judge::Language* const language = judge::language_of(host, sources);
  return sources.language.empty() && language != nullptr && language->id == "python3" &&
         !language->has_users_tool;
}

}  // namespace

void Tool::use(const std::function<void(const judge::Program&)>& work) const {
  if (!absence.empty()) throw InputError(where, absence);
  const auto is_built = [](const auto& build) {
    return build.get().verdict == judge::Verdict::Accepted;
  };
  try {
    if (is_built(with_pypy)) {
      work(with_pypy.get().program);
      return;
    }
  } catch (const TestFault&) {
    if (!is_built(as_usual)) throw;
  }
  if (!is_built(as_usual)) {
    throw InputError(where, "cannot build this program: " + escape_lines(as_usual.get().message));
  }
  work(as_usual.get().program);
}

Toolbox::Toolbox(const judge::Package& package, const recipe::DataRules& rules,
                 const BuildContext& context)
    : package_(package), rules_(rules), context_(context) {
  input_validators_ = {
      hash_of_validators(package.input_validators), std::async(std::launch::deferred, [this] {
        return judge::compile_input_validators(context_.host(), package_, warnings_);
      })};
  if (package.metadata.has_one_output()) return;
  output_validators_ = {hash_of_validators(package.output_validators),
                        std::async(std::launch::deferred, [this] {
                          return judge::compile_output_validators(context_.host(), package_);
                        })};
}

const Tool& Toolbox::generator_of(const recipe::TestRule& rule) {
  const std::string path = "generators" / rule.command->program.path;
  if (!generators_.contains(path)) {
    generators_[path] = tool_from(path, recipe::generator_sources(package_, rules_, rule), false);
  }
  return generators_.at(path);
}

// Whether a test needs a solution shows only once its generator has run.
const Tool& Toolbox::solution_of(const recipe::TestRule& rule) {
  const std::optional<std::string>& chosen = rule.settings.solution;
  const auto [entry, is_new] = solutions_.try_emplace(chosen);
  Tool& tool = entry->second;
  if (!is_new) return tool;
  const std::string path = chosen ? *chosen : default_solution(package_);
  if (path.empty()) {
    tool = {.where = rule.where,
            .absence = chosen ? "this test has no answer, and 'solution' is left empty for it"
                              : "this test has no answer, and submissions/accepted has no "
                                "solution to make one"};
  } else if (!exists(package_.folder.path(path))) {
    tool = {.where = package_.folder.place(path),
            .absence = "there is no such solution, though generators.yaml names it"};
  } else {
    tool = tool_from(path, judge::load(package_.program(path)), true);
  }
  return tool;
}

std::vector<std::function<void()>> Toolbox::compilations() const {
  std::vector<std::function<void()>> tasks = {[this] { input_validators_.compiled.wait(); }};
  const auto add = [&](const Tool& tool) {
    if (!tool.absence.empty()) return;
    tasks.emplace_back([&tool] {
      if (tool.with_pypy.get().verdict != judge::Verdict::Accepted) tool.as_usual.wait();
    });
  };
  for (const auto& [path, tool] : generators_) add(tool);
  for (const auto& [path, tool] : solutions_) add(tool);
  if (!package_.metadata.has_one_output()) {
    tasks.emplace_back([this] { output_validators_.compiled.wait(); });
  }
  return tasks;
}

Tool Toolbox::tool_from(const std::string& path, judge::Sources sources, bool is_solution) const {
  sources.role = judge::Role::Jury;
  // BAPCtools gives this extension to a script that must not run with PyPy.
  if (sources.entry.ends_with(".cpy")) sources.language = "python3";
  const auto build = [this, sources, is_solution](bool with_pypy) {
    const judge::Host& host = context_.host();
    judge::Sources chosen = sources;
    if (with_pypy && !suits_pypy(host, sources)) return judge::Build{judge::Verdict::Skipped};
    if (with_pypy) chosen.language = "pypy3";
    return is_solution ? judge::build_submission(host, package_, std::move(chosen))
                       : judge::compile(host, std::move(chosen));
  };
  return {.path = path,
          .where = package_.folder.place(path),
          .hash = judge::digest_of(hash_of_sources(sources), package_.included),
          .with_pypy = std::async(std::launch::deferred, build, true),
          .as_usual = std::async(std::launch::deferred, build, false)};
}

}  // namespace joink::packager
