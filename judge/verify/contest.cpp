#include "judge/verify/contest.hpp"

#include <atomic>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/process/threads.hpp"

namespace joink::judge {
namespace {

ContestProblem verify_problem(const Host& host, const std::string& path, const PackageLoader& load,
                              const VerifyOptions& options) {
  ContestProblem problem{.path = path};
  try {
    cli::throw_if_interrupted();
    problem.findings = verify(host, load(path, options.on_progress), options);
  } catch (const cli::Interrupted&) {
    return problem;
  } catch (const std::filesystem::filesystem_error& fault) {
    problem.fault = escape(fault.path1().string()) + ": " + fault.code().message();
  } catch (const std::runtime_error& fault) {
    problem.fault = fault.what();
  }
  // The signal may have reached a compiler too, whose end is then not the package's fault.
  if (cli::interrupted()) problem.fault.clear();
  return problem;
}

}  // namespace

Contest verify_contest(const Host& host, const std::vector<std::string>& paths,
                       const PackageLoader& load, const VerifyOptions& options) {
  Contest contest{.problems = std::vector<ContestProblem>(paths.size())};
  std::atomic<std::size_t> finished = 0;
  for_each_index(host.settings().jobs, paths.size(), [&](std::size_t i) {
    VerifyOptions own = options;
    own.keep_partial = true;
    if (options.shard) own.shard = options.shard->for_problem(i);
    own.on_progress = [&](std::size_t, std::size_t, std::string_view what) {
      if (!options.on_progress) return;
      options.on_progress(finished, paths.size(), fmt::format("{}: {}", paths[i], what));
    };
    contest.problems[i] = verify_problem(host, paths[i], load, own);
    ++finished;
  });
  return contest;
}

}  // namespace joink::judge
