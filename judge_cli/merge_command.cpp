#include "judge_cli/merge_command.hpp"

#include "judge_cli/publish_shards.hpp"

namespace joink::judge {
namespace {

int merge_and_report(const cli::Arguments& arguments) {
  // Nothing is run here, so a machine that can make no sandbox will do.
  check_report_files(Host({.sandbox = false}), arguments);
  ShardSet shards;
  for (const std::string& path : arguments.operands) shards.add(read_shard_report(path));
  shards.require_finished();
  return publish_judged(merge_with_notes(std::move(shards), arguments), arguments);
}

}  // namespace

cli::Command merge_command() {
  return {.name = "merge",
          .operands = "REPORT.json...",
          .description =
              "Joins the JSON reports of shards into the report that one machine would have "
              "given. It needs every shard, in any order, and neither the package nor the "
              "submissions. A shard that is given twice counts once.\n"
              "Exit status: that of the whole run or verify, or 2 if the reports cannot be joined.",
          .options = cli::Options{strict_option()} + report_options(),
          .examples = {{"joink-judge merge shard-*.json --html report.html",
                        "Join what run or verify wrote with --shard I/N --json shard-I.json."}},
          .run = merge_and_report};
}

}  // namespace joink::judge
