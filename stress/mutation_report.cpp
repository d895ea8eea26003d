#include "stress/mutation_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/text/escape.hpp"

namespace joink::stress {
namespace {

using Json = nlohmann::ordered_json;

constexpr int report_format = 1;

std::string describe_mutation(const std::string& solution, const Mutant& mutant) {
  const search::Mutation& change = mutant.mutation;
  return fmt::format("{}: {} -> {} in {}\n", to_string({solution, change.line, change.column}),
                     quote(change.from), quote(change.to), quote(trim(mutant.source_line), 100));
}

std::string fate_key(Fate fate) {
  std::string key = fate_names[fate];
  std::ranges::replace(key, ' ', '_');
  return key;
}

Json as_json(const Mutant& mutant) {
  const search::Mutation& change = mutant.mutation;
  Json json = {{"line", change.line},
               {"column", change.column},
               {"from", change.from},
               {"to", change.to},
               {"source", escape_lines(trim(mutant.source_line))},
               {"fate", fate_key(mutant.fate)},
               {"verdict", judge::verdict_names[mutant.verdict]}};
  if (mutant.fate == Fate::Stopped) json["stopped_by"] = escape(mutant.stopped_by);
  if (mutant.failure) {
    json["counterexample"] = {{"input", escape_lines(mutant.failure->input)},
                              {"verdict", judge::verdict_names[mutant.failure->result.verdict]},
                              {"message", escape(mutant.failure->result.message)}};
  }
  if (!mutant.adopted_as.empty()) json["adopted_as"] = mutant.adopted_as;
  return json;
}

}  // namespace

std::string describe_mutants(const search::Problem& problem, const MutationReport& report) {
  std::string text;
  for (const Mutant& mutant : report.mutants) {
    if (!mutant.failure) continue;
    text += (mutant.fate == Fate::Hole ? "Hole in the tests: " : "Fails only sometimes: ") +
            describe_mutation(report.solution, mutant) + describe_failure(problem, *mutant.failure);
    if (!mutant.failure->is_validated) {
      text += "The input is unvalidated: check that the problem allows it.\n";
    }
    text += mutant.adopted_as.empty() ? "\n" : "Adopted as " + mutant.adopted_as + ".\n\n";
  }
  if (report.count(Fate::NoDifference) > 0) {
    text += fmt::format("No difference found in a search of up to {:g} s each:\n",
                        report.search_time.count());
    for (const Mutant& mutant : report.mutants) {
      if (mutant.fate == Fate::NoDifference) {
        text += "  " + describe_mutation(report.solution, mutant);
      }
    }
    text += "\n";
  }
  text += fmt::format("{}, with a time limit of {:.3g} s\n",
                      count_of(std::ssize(report.mutants), "mutant"), report.time_limit.count());
  for (const Fate fate : fate_names.values()) {
    text += fmt::format("{:>6}  {}\n", report.count(fate), fate_names[fate]);
  }
  if (!report.score()) return text + "No score: no mutant is known to be wrong\n";
  return text +
         fmt::format("Score: {:.1f}% (the tests stop {} of the {} mutants known to be wrong)\n",
                     100 * *report.score(), report.count(Fate::Stopped),
                     report.count(Fate::Stopped) + report.count(Fate::Hole));
}

std::string mutants_as_json(const MutationReport& report) {
  Json json = {{"format", report_format},
               {"solution", escape(report.solution)},
               {"package", escape(report.package)},
               {"sandbox", report.sandboxed},
               {"time_limit_seconds", report.time_limit.count()},
               {"search_seconds", report.search_time.count()},
               {"score", report.score() ? Json(*report.score()) : Json()}};
  for (const Fate fate : fate_names.values()) json["fates"][fate_key(fate)] = report.count(fate);
  json["mutants"] = Json::array();
  for (const Mutant& mutant : report.mutants) json["mutants"].push_back(as_json(mutant));
  return json.dump(2) + "\n";
}

}  // namespace joink::stress
