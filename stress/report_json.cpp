#include <nlohmann/json.hpp>

#include "common/board/case_file.hpp"
#include "common/text/escape.hpp"
#include "stress/report.hpp"

namespace joink::stress {
namespace {

using Json = nlohmann::ordered_json;

constexpr int report_format = 1;

Json as_json(const Mutant& mutant) {
  const Mutation& change = mutant.mutation;
  Json json = {{"line", change.line},
               {"column", change.column},
               {"from", change.from},
               {"to", change.to},
               {"source", escape_lines(trim(mutant.source_line))},
               {"fate", fate_names[mutant.fate]},
               {"verdict", judge::verdict_names[mutant.verdict]}};
  if (mutant.fate == Fate::Stopped) json["stopped_by"] = escape(mutant.stopped_by);
  if (mutant.failure) {
    json["counterexample"] = {{"input", format_input(mutant.failure->cases)},
                              {"verdict", judge::verdict_names[mutant.failure->verdict]},
                              {"message", escape(mutant.failure->message)}};
  }
  if (!mutant.adopted_as.empty()) json["adopted_as"] = mutant.adopted_as;
  return json;
}

}  // namespace

std::string mutants_as_json(const MutationReport& report) {
  Json json = {{"format", report_format},
               {"solution", escape(report.solution)},
               {"package", escape(report.package)},
               {"sandbox", report.sandboxed},
               {"time_limit_seconds", report.time_limit.count()},
               {"search_seconds", report.search_time.count()},
               {"score", report.score()},
               {"stopped", report.count(Fate::Stopped)},
               {"holes", report.count(Fate::Hole)},
               {"flaky", report.count(Fate::Flaky)},
               {"no_difference_found", report.count(Fate::NoDifference)},
               {"not_compiled", report.count(Fate::NotCompiled)},
               {"mutants", Json::array()}};
  for (const Mutant& mutant : report.mutants) json["mutants"].push_back(as_json(mutant));
  return json.dump(2) + "\n";
}

}  // namespace joink::stress
