#include "judge/program/compile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/program/hash.hpp"
#include "judge/program/recipe.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_message_bytes = 16 * 1024;

std::string cache_key(const Recipe& recipe, const RunLimits& limits) {
  std::vector<std::string> parts = recipe.compile.fill("", limits);
  parts.push_back(recipe.toolchain);
  parts.push_back(
      fmt::format("{} {} {}", limits.time.count(), limits.memory_mib, limits.output_mib));
  parts.push_back(hash(pack(recipe.program.files)));
  return hash(fmt::format("{}", fmt::join(parts, std::string_view("\0", 1))));
}

std::string failure_message(const RunResult& run) {
  const std::string both = run.out.head(max_message_bytes) + run.err.head(max_message_bytes);
  std::string said(trim(both.substr(0, max_message_bytes)));
  if (run.exited_with(run.termination.exit_status) && !said.empty()) return said;
  return "the compiler failed: " + describe_termination(run) + (said.empty() ? "" : "\n") + said;
}

// Turns the recipe's sources into the program's files, or says why not. A failure is not cached:
// installing a library may cure it.
std::optional<std::string> run_compiler(const Host& host, Recipe& recipe, const RunLimits& limits) {
  if (recipe.compile.words.empty()) return std::nullopt;
  FileSet& files = recipe.program.files;
  const std::string key = cache_key(recipe, limits);
  if (auto cached = host.cache().find(key)) {
    files = std::move(*cached);
    return std::nullopt;
  }
  Box box(host.sandbox(), recipe.program.view, {});
  const RunResult run = box.run(recipe.compile.fill(box.scratch_folder(), limits),
                                {.files = files, .limits = limits});
  if (!run.exited_with(0)) return failure_message(run);
  try {
    files = box.left_files();
  } catch (const TooManyFiles& excess) {
    return excess.what();
  }
  // Without a sandbox, a compiler can read files that the key does not cover.
  if (host.sandbox().isolated()) host.cache().store(key, files);
  return std::nullopt;
}

// A compiler that lacks its linker, say, fails on every program, and that is no contestant's fault.
std::optional<std::string> toolchain_fault(const Host& host, const Language* language) {
  if (language == nullptr || language->trial.empty()) return std::nullopt;
  Recipe recipe = recipe_for(host, trial_sources(*language));
  const std::optional<std::string> failure = run_compiler(host, recipe, default_compile_limits);
  if (!failure) return std::nullopt;
  return fmt::format("{} fails even on a trivial program: {}", language->tool, *failure);
}

}  // namespace

Build compile(const Host& host, Sources sources, const RunLimits& limits) {
  Recipe recipe = recipe_for(host, load(std::move(sources)));
  const std::string& name = recipe.language_name;
  if (!recipe.problem.empty()) return {Verdict::Skipped, name, recipe.problem};
  if (const auto failure = run_compiler(host, recipe, limits)) {
    if (const auto fault = toolchain_fault(host, recipe.language)) {
      return {Verdict::Skipped, name, *fault};
    }
    return {Verdict::CompileError, name, *failure};
  }
  if (!recipe.has_entry) return {Verdict::CompileError, name, "it has no main method"};
  return {.language = name, .program = std::move(recipe.program)};
}

Sources trial_sources(const Language& language) {
  return {.files = {{"trial", {language.trial}}}, .language = language.id, .entry = "trial"};
}

}  // namespace joink::judge
