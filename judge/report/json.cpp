// The report for programs. Texts are escaped first, since JSON can hold only valid Unicode.
#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "common/text/escape.hpp"
#include "judge/report/phrases.hpp"
#include "judge/report/report.hpp"

namespace joink::judge {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;

// Whole numbers are written without a fraction.
Json number(std::optional<double> value, double steps = 1e6) {
  if (!value) return nullptr;
  const double rounded = std::round(*value * steps) / steps;
  const bool whole = rounded == std::floor(rounded) && std::abs(rounded) < 1e15;
  return whole ? Json(static_cast<std::int64_t>(rounded)) : Json(rounded);
}

Json test_json(const ListedTest& test, bool scored) {
  const TestResult& result = test.result;
  Json json;
  json["name"] = escape(test.name);
  json["verdict"] = verdict_names[result.verdict];
  json["cpu_seconds"] = number(result.usage.cpu.count());
  json["wall_seconds"] = number(result.usage.wall.count());
  json["memory_mib"] = number(result.usage.memory_mib(), 100);
  json["message"] = escape_lines(result.message);
  json["reused"] = result.reused;
  if (scored && result.verdict == Verdict::Accepted) json["score"] = number(result.score);
  if (!result.dialogue.empty()) json["dialogue"] = escape_lines(result.dialogue);
  if (is_failure(result.verdict)) {
    json["stdout"] = escape_lines(result.out);
    json["stderr"] = escape_lines(result.err);
  }
  return json;
}

Json result_json(const Package& package, const SubmissionResult& result) {
  Json json;
  json["path"] = escape(result.name);
  json["language"] = escape(result.language);
  json["verdict"] = verdict_names[result.verdict];
  json["score"] = result.total ? number(result.total->score) : nullptr;
  json["max_score"] = result.total ? number(result.total->max_score) : nullptr;
  json["message"] = escape_lines(result.message);
  json["hint"] = escape(result.hint);
  json["groups"] = Json::array();
  for (const GroupScore& group : result.groups) {
    Json& entry = json["groups"].emplace_back();
    entry["name"] = escape(group.name);
    entry["verdict"] = verdict_names[group.verdict];
    entry["score"] = number(group.score);
    entry["max_score"] = number(group.max_score);
  }
  Json& tests = json["tests"] = Json::array();
  for (const ListedTest& test : listed_tests(package, result)) {
    if (test.result.verdict == Verdict::Skipped) continue;
    tests.push_back(test_json(test, package.metadata.scored));
  }
  return json;
}

Json check_json(const Check& check) {
  Json json;
  json["id"] = check.id;
  json["claim"] = check.claim;
  json["subjects"] = check.subjects;
  json["surprises"] = Json::array();
  for (const Surprise& surprise : check.surprises) {
    Json& entry = json["surprises"].emplace_back();
    entry["subject"] = escape(surprise.subject);
    entry["message"] = escape_lines(surprise.message);
  }
  return json;
}

Json timed_json(const std::optional<TimedSubmission>& timed) {
  Json json;
  if (!timed) return json;
  json["path"] = escape(timed->name);
  json["cpu_seconds"] = number(timed->time.count());
  json["stopped"] = timed->at_least;
  return json;
}

Json lines_json(const std::vector<std::string>& lines) {
  Json json = Json::array();
  for (const std::string& line : lines) json.push_back(escape(line));
  return json;
}

Json findings_json(const Findings& findings) {
  Json json;
  json["format"] = format_version;
  json["problem"] = escape(findings.package.metadata.name);
  json["sandbox"] = findings.sandboxed;
  json["partial"] = findings.partial;
  json["limits"]["cpu_seconds"] = number(findings.limits.time.count());
  json["limits"]["wall_seconds"] = number(findings.limits.wall_deadline().count());
  json["limits"]["memory_mib"] = findings.limits.memory_mib;
  json["limits"]["output_mib"] = findings.limits.output_mib;
  json["warnings"] = lines_json(findings.warnings);
  Json& submissions = json["submissions"] = Json::array();
  for (const SubmissionResult& result : findings.results) {
    submissions.push_back(result_json(findings.package, result));
  }
  if (findings.is_verification()) {
    for (const Check& check : findings.checks) json["checks"].push_back(check_json(check));
    json["slowest_accepted"] = timed_json(findings.time_range.slowest_accepted);
    json["fastest_too_slow"] = timed_json(findings.time_range.fastest_too_slow);
    const auto proposal = findings.time_range.proposed_limit(findings.package.metadata.timing);
    json["proposed_time_limit"] =
        proposal && !findings.narrowed ? number(proposal->count()) : nullptr;
    json["missing"] = lines_json(findings.missing);
    json["narrowed"] = findings.narrowed;
  }
  return json;
}

// A problem without findings has empty lists, so that a script can walk all problems alike.
Json problem_json(const ContestProblem& problem) {
  Json json;
  json["format"] = format_version;
  json["package"] = escape(problem.path);
  json["error"] = problem.fault.empty() ? Json() : Json(escape_lines(problem.fault));
  json["problem"] = escape(problem.path);
  json["partial"] = problem.is_partial();
  for (const char* list : {"warnings", "submissions", "checks"}) json[list] = Json::array();
  if (problem.findings) json.update(findings_json(*problem.findings));
  return json;
}

}  // namespace

std::string json_report(const Findings& findings) { return findings_json(findings).dump(1) + "\n"; }

std::string json_report(const Contest& contest) {
  Json json;
  json["format"] = format_version;
  json["partial"] = std::ranges::any_of(contest.problems, &ContestProblem::is_partial);
  json["warnings"] = lines_json(contest.warnings);
  Json& problems = json["problems"] = Json::array();
  for (const ContestProblem& problem : contest.problems) problems.push_back(problem_json(problem));
  return json.dump(1) + "\n";
}

}  // namespace joink::judge
