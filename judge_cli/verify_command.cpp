#include "judge_cli/verify_command.hpp"

#include <algorithm>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "judge/jury/missing_tests.hpp"
#include "judge/options/find_packages.hpp"
#include "judge/options/run_options.hpp"
#include "judge/package/load.hpp"
#include "judge/verify/contest.hpp"
#include "judge_cli/publish.hpp"
#include "judge_cli/publish_shards.hpp"
#include "judge_cli/shard_options.hpp"
#include "recipe/stale_data.hpp"
#include "search/audit/audit.hpp"

namespace joink::judge {
namespace {

std::vector<std::string> packages_to_verify(const cli::Arguments& arguments, Warnings& warnings) {
  const std::optional<std::string> named = arguments.text("package");
  if (arguments.operands.empty()) return find_packages({package_or_ours(named)}, warnings);
  if (named) throw cli::UsageError("the package is named twice");
  return find_packages(arguments.operands, warnings);
}

Selection read_selection(const cli::Arguments& arguments) {
  Selection selection;
  for (const std::string& pattern : arguments.all("submission")) {
    selection.submissions.emplace_back(pattern, Location{"--submission"});
  }
  for (const std::string& pattern : arguments.all("test")) {
    selection.tests.emplace_back(pattern, Location{"--test"});
  }
  return selection;
}

Judged verify_here(const Host& host, const std::vector<std::string>& paths, VerifyOptions options,
                   const Warnings& warnings) {
  cli::Progress progress;
  options.on_progress = progress.as_callback();
  const PackageLoader load = [&](const std::string& path, const cli::OnProgress& on_progress) {
    recipe::require_fresh_data(path);
    return load_package(host, path, on_progress);
  };
  if (paths.size() > 1) {
    Contest contest = verify_contest(host, paths, load, options);
    contest.warnings.insert(contest.warnings.begin(), warnings.begin(), warnings.end());
    return {Work::VerifyContest, std::move(contest)};
  }
  Findings findings = verify(host, load(paths.front(), options.on_progress), options);
  findings.warnings.insert(findings.warnings.begin(), warnings.begin(), warnings.end());
  return judged_package(Work::VerifyPackage, std::move(findings));
}

int verify_and_report(const cli::Arguments& arguments) {
  cli::catch_interrupts();
  Warnings warnings;
  const std::vector<std::string> paths = packages_to_verify(arguments, warnings);
  const Host host(read_settings(arguments));
  check_report_files(host, arguments);
  const VerifyOptions options{.selection = read_selection(arguments),
                              .shard = read_shard(arguments),
                              .all_tests = arguments.has("all-tests"),
                              .keep_partial = true,
                              .audit = search::audit_jury};
  require_matches(options.selection, paths);
  Judged judged = arguments.has("slurm") ? judge_on_slurm(verify_command(), arguments)
                                         : verify_here(host, paths, options, warnings);
  if (!options.shard) return publish_judged(std::move(judged), arguments);
  return publish_shard(host, {.shard = *options.shard, .judged = std::move(judged)}, arguments);
}

}  // namespace

cli::Command verify_command() {
  const cli::Options own = {
      {.name = "package", .value = "DIR", .help = "The same as one PACKAGE."},
      {.name = "submission",
       .value = "PATTERN",
       .repeatable = true,
       .help = "Judge only the submissions that match, such as 'accepted' or '*.py'."},
      {.name = "test",
       .value = "PATTERN",
       .repeatable = true,
       .help = "Check and run only the tests or groups that match, such as 'secret/small'."},
      {.name = "all-tests", .help = "Run every test, also after a timeout."},
      strict_option(),
  };
  return {
      .name = "verify",
      .operands = "[PACKAGE...]",
      .description =
          "Checks packages against themselves. Inputs must pass the validators, invalid inputs "
          "must fail them, answers must pass the checker, no test may repeat another, and each "
          "submission must earn what is expected of it. Bounds that no test reaches, and "
          "validators and checkers that accept too much or crash, earn warnings. A PACKAGE is a "
          "folder, a zip, or a folder of these, such as a contest's; the default is our Rotate "
          "problem set.\n"
          "Exit status: 0 if all is as the packages say, 1 for a surprise, 2 if any package could "
          "not be verified.",
      .options = own + report_options() + shard_options() + submission_options(),
      .examples = {{"joink-judge verify", "Verify the Rotate problem set."},
                   {"joink-judge verify problem.zip --junit report.xml", "Verify another."},
                   {"joink-judge verify contest/ --html report.html",
                    "Verify every problem of a contest."},
                   {"joink-judge verify sum --submission greedy.py --test secret/small",
                    "Try one submission on one group."}},
      .run = verify_and_report};
}

}  // namespace joink::judge
