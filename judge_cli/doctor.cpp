#include "judge_cli/doctor.hpp"

#include <utility>

#include <fmt/format.h>

#include "common/text/files.hpp"
#include "judge/options/run_options.hpp"
#include "judge/program/compile/compile.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {
namespace {

Diagnosis try_cache(const std::optional<std::filesystem::path>& folder) try {
  if (!folder) return {"cache", Health::Missing, "none; set HOME or XDG_CACHE_HOME to have one"};
  std::filesystem::create_directories(*folder);
  const TemporaryFolder trial(*folder);
  return {"cache", Health::Good, *folder};
} catch (const std::runtime_error&) {
  return {"cache", Health::Missing,
          "cannot write in " + folder->string() + "; set XDG_CACHE_HOME to another folder"};
}

// Returns what goes wrong with the language's trivial program, which is empty if nothing does.
std::string trial_failure(const Host& host, const Language& language) try {
  if (language.trial.empty()) return "";
  const Build build = compile(host, trial_sources(language));
  if (build.verdict != Verdict::Accepted) return build.message;
  const RunResult run = Worker(host, build.program).run({});
  if (run.exited_with(0)) return "";
  return describe_termination(run) + "\n" + std::string(trim(run.err.bytes()));
} catch (const Error& error) {
  return error.what();
}

Diagnosis try_language(const Host& host, const Language& language) {
  const Toolchain& toolchain = host.toolchain(language);
  if (!toolchain.problem.empty()) {
    return {language.id, Health::Missing, language.name + " " + toolchain.problem};
  }
  if (language.is_slow && host.settings().language.empty()) {
    return {language.id, Health::Good,
            fmt::format("{} (found but not tried; --language {} tries it)", toolchain.tool.string(),
                        language.id)};
  }
  const std::string failure = trial_failure(host, language);
  if (failure.empty()) return {language.id, Health::Good, toolchain.tool};
  return {language.id, Health::Broken,
          fmt::format("{} does not work: {}\nIf it needs files from outside /usr, list "
                      "them under `expose` in a file for --languages.",
                      toolchain.tool.string(), trim(failure))};
}

}  // namespace

cli::Options doctor_options() {
  const cli::Options own = {
      {.name = "language", .value = "ID", .help = "Try only this language, even if it is slow."}};
  return own + host_options();
}

std::vector<Diagnosis> diagnose(Settings settings) {
  std::vector<Diagnosis> found = {{"sandbox", Health::Good, "isolates and limits programs"},
                                  try_cache(std::exchange(settings.cache, std::nullopt))};
  std::optional<Host> host;
  try {
    host.emplace(settings);
    if (!settings.sandbox) {
      found.front() = {"sandbox", Health::Missing, "turned off by --no-sandbox"};
    }
  } catch (const NoSandbox& refusal) {
    found.front() = {"sandbox", Health::Broken, refusal.what()};
    settings.sandbox = false;  // The trials are our own programs.
    host.emplace(settings);
  }
  for (const auto& [id, language] : host->languages().all()) {
    if (settings.language.empty() || id == settings.language) {
      found.push_back(try_language(*host, language));
    }
  }
  return found;
}

}  // namespace joink::judge
