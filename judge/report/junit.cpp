// The report for CI servers, whose red and green must mean what the exit status does. So after
// `run` each test of a submission is a case, and after `verify` each check and each submission.
#include <map>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/report/report.hpp"

namespace joink::judge {
namespace {

struct Case {
  std::string name;
  Verdict verdict = Verdict::Accepted;
  std::string message;
  Seconds time{};
  std::string out;
  std::string err;
};

// An attribute cannot keep a line feed.
std::string attribute(std::string_view bytes) { return escape_xml(escape(bytes)); }

std::string element_for(Verdict verdict) {
  if (verdict == Verdict::Accepted) return "";
  if (verdict == Verdict::Skipped) return "skipped";
  return verdict == Verdict::JudgeError ? "error" : "failure";
}

std::string case_xml(const std::string& suite, const Case& item, bool typed) {
  std::string xml = fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}">)",
                                attribute(suite), attribute(item.name), item.time.count());
  if (const std::string element = element_for(item.verdict); !element.empty()) {
    const std::string type = typed ? verdict_names[item.verdict] : "surprise";
    xml += fmt::format(R"(<{0}{1} message="{2}">{3}</{0}>)", element,
                       is_failure(item.verdict) ? " type=\"" + type + "\"" : "",
                       attribute(item.message.substr(0, item.message.find('\n'))),
                       escape_xml(item.message));
  }
  if (!item.out.empty()) xml += "<system-out>" + escape_xml(item.out) + "</system-out>";
  if (!item.err.empty()) xml += "<system-err>" + escape_xml(item.err) + "</system-err>";
  return xml + "</testcase>\n";
}

std::string suite_xml(const Report& report, const std::string& name,
                      const std::vector<Case>& cases) {
  std::map<std::string, int> counts;
  Seconds time{};
  std::string body;
  for (const Case& item : cases) {
    ++counts[element_for(item.verdict)];
    time += item.time;
    body += case_xml(name, item, !report.is_verification());
  }
  return fmt::format(
      R"(  <testsuite name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}">
    <properties><property name="sandbox" value="{}"/></properties>
{}  </testsuite>
)",
      attribute(name), cases.size(), counts["failure"], counts["error"], counts["skipped"],
      time.count(), report.sandboxed, body);
}

std::vector<Case> cases_of(const Package& package, const Result& result) {
  if (result.verdict == Verdict::Skipped) return {{"compile", Verdict::JudgeError, result.message}};
  if (result.tests.empty()) return {{"compile", result.verdict, result.message}};
  std::vector<Case> cases;
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    const TestResult& test = result.tests[i];
    cases.push_back(
        {package.tests[i].name, test.verdict, test.message, test.usage.cpu, test.out, test.err});
  }
  return cases;
}

std::vector<Case> cases_of(const Check& check) {
  if (check.surprises.empty()) return {{.name = "all"}};
  std::vector<Case> cases;
  cases.reserve(check.surprises.size());
  for (const auto& [subject, message] : check.surprises) {
    cases.push_back({subject, Verdict::WrongAnswer, message});
  }
  return cases;
}

// A wrong submission that earns what it should is a success here. Surprises are under their check.
std::vector<Case> submission_cases(const Report& report) {
  std::set<std::string> surprising;
  for (const Surprise& surprise : report.surprises()) surprising.insert(surprise.subject);
  std::vector<Case> cases;
  for (const Result& result : report.results) {
    if (surprising.contains(result.name)) continue;
    const Verdict verdict = result.verdict == Verdict::Skipped ? result.verdict : Verdict::Accepted;
    cases.push_back({result.name, verdict, result.message, result.peak().cpu});
  }
  return cases;
}

}  // namespace

std::string junit_report(const Report& report) {
  std::string suites;
  if (report.is_verification()) {
    for (const Check& check : report.checks) {
      suites += suite_xml(report, check.claim, cases_of(check));
    }
    suites += suite_xml(report, "submissions", submission_cases(report));
  } else {
    for (const Result& result : report.results) {
      suites += suite_xml(report, result.name, cases_of(report.package, result));
    }
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="{}">
{}</testsuites>
)",
                     attribute(report.package.metadata.name), suites);
}

}  // namespace joink::judge
