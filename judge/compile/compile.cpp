#include "judge/compile/compile.hpp"

#include <fmt/format.h>

#include "judge/compile/recipe.hpp"
#include "judge/sandbox/assess.hpp"

namespace joink::judge {
namespace {

// A failure is cached as a set with only this name, which no real file can have.
constexpr const char* failure_name = "/failure";

constexpr std::size_t max_message_bytes = 16 * 1024;

std::string cache_key(const Recipe& recipe, const Limits& limits) {
  std::vector<std::string> parts = recipe.compile.fill("", limits);
  parts.push_back(recipe.toolchain);
  parts.push_back(
      fmt::format("{} {} {}", limits.time.count(), limits.memory_mib, limits.output_mib));
  parts.push_back(hash(pack(recipe.program.files)));
  return hash(fmt::format("{}", fmt::join(parts, std::string_view("\0", 1))));
}

FileSet failure(const std::string& summary, const Finished& run) {
  const std::string message = summary + (run.out + run.err).substr(0, max_message_bytes);
  return {{failure_name, {std::string(trim(message))}}};
}

FileSet run_compiler(const Host& host, const Recipe& recipe, const Limits& limits) {
  const std::string key = cache_key(recipe, limits);
  if (auto cached = host.cache().find(key)) return std::move(*cached);

  Box box(host.sandbox(), recipe.program.view, {});
  const Finished run = box.run({.command = recipe.compile.fill(box.scratch_folder(), limits),
                                .files = recipe.program.files,
                                .limits = limits});
  const Assessment assessment = assess(run, limits, {"out of memory", "memory exhausted"});
  const bool refused = assessment.verdict == Verdict::RunTimeError && run.ending.signal == 0;
  if (is_failure(assessment.verdict) && !refused) {
    // Not cached, since it may go otherwise on a quieter host.
    return failure("the compiler failed: " + assessment.reason + "\n", run);
  }
  const bool silent = run.out.empty() && run.err.empty();
  FileSet files =
      refused ? failure(silent ? "the compiler " + assessment.reason : "", run) : box.left_files();
  // Without a sandbox, a compiler can read files that the key does not cover.
  if (host.sandbox().isolated()) host.cache().store(key, files);
  return files;
}

}  // namespace

Build compile(const Host& host, Sources sources, const Limits& limits) {
  Recipe recipe = recipe_for(host, load(std::move(sources)));
  if (!recipe.problem.empty()) return {Verdict::Skipped, recipe.language, recipe.problem};
  if (!recipe.compile.words.empty()) recipe.program.files = run_compiler(host, recipe, limits);
  if (recipe.program.files.contains(failure_name)) {
    return {Verdict::CompileError, recipe.language, recipe.program.files[failure_name].bytes};
  }
  if (!recipe.has_entry) return {Verdict::CompileError, recipe.language, "it has no main method"};
  return {.language = recipe.language, .program = std::move(recipe.program)};
}

}  // namespace joink::judge
