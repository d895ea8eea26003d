// The report for CI servers, whose red and green must mean what the exit status does. So after
// `run` each test of a submission is a case, and after `verify` each check and each submission.
#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "common/text/escape.hpp"
#include "judge/report/phrases.hpp"
#include "judge/report/report.hpp"

namespace joink::judge {
namespace {

struct JunitCase {
  std::string name;
  Verdict verdict = Verdict::Accepted;
  std::string message;
  Seconds time{};
  std::string out;
  std::string err;
};

// pugixml makes text safe as markup. The bytes that XML cannot hold at all are escaped first.
void set(pugi::xml_node element, const char* attribute, std::string_view bytes) {
  element.append_attribute(attribute) = escape(bytes).c_str();
}

pugi::xml_node add_text(pugi::xml_node parent, const char* element, std::string_view bytes) {
  const pugi::xml_node child = parent.append_child(element);
  child.text() = escape_lines(bytes).c_str();
  return child;
}

std::string element_for(Verdict verdict) {
  if (verdict == Verdict::Accepted) return "";
  if (verdict == Verdict::Skipped) return "skipped";
  return verdict == Verdict::JudgeError ? "error" : "failure";
}

void add_case(pugi::xml_node suite, const std::string& suite_name, const JunitCase& item,
              bool typed) {
  const pugi::xml_node element = suite.append_child("testcase");
  set(element, "classname", suite_name);
  set(element, "name", item.name);
  set(element, "time", fmt::format("{:.3f}", item.time.count()));
  if (item.verdict != Verdict::Accepted) {
    const pugi::xml_node outcome =
        add_text(element, element_for(item.verdict).c_str(), item.message);
    if (is_failure(item.verdict)) {
      set(outcome, "type", typed ? verdict_names[item.verdict] : "surprise");
    }
    set(outcome, "message", item.message.substr(0, item.message.find('\n')));
  }
  if (!item.out.empty()) add_text(element, "system-out", item.out);
  if (!item.err.empty()) add_text(element, "system-err", item.err);
}

void add_suite(pugi::xml_node suites, const Findings& findings, const std::string& name,
               const std::vector<JunitCase>& cases) {
  std::map<std::string, int> counts;
  Seconds time{};
  for (const JunitCase& item : cases) {
    ++counts[element_for(item.verdict)];
    time += item.time;
  }
  pugi::xml_node suite = suites.append_child("testsuite");
  set(suite, "name", name);
  suite.append_attribute("tests") = cases.size();
  suite.append_attribute("failures") = counts["failure"];
  suite.append_attribute("errors") = counts["error"];
  suite.append_attribute("skipped") = counts["skipped"];
  set(suite, "time", fmt::format("{:.3f}", time.count()));
  pugi::xml_node property = suite.append_child("properties").append_child("property");
  set(property, "name", "sandbox");
  property.append_attribute("value") = findings.sandboxed;
  for (const JunitCase& item : cases) add_case(suite, name, item, !findings.is_verification());
}

std::vector<JunitCase> cases_of(const Package& package, const SubmissionResult& result) {
  if (result.verdict == Verdict::Skipped && !result.unfinished) {
    return {{"compile", Verdict::JudgeError, result.message}};
  }
  if (result.tests.empty()) return {{"compile", result.verdict, result.message}};
  std::vector<JunitCase> cases;
  for (const auto& [name, description, test] : listed_tests(package, result)) {
    // A failure that the package's grader forgives must not turn the report red.
    const bool forgiven = result.verdict == Verdict::Accepted && is_failure(test.verdict) &&
                          test.verdict != Verdict::JudgeError;
    cases.push_back({name, forgiven ? Verdict::Skipped : test.verdict, test.message, test.usage.cpu,
                     test.dialogue.empty() ? test.out : test.dialogue, test.err});
  }
  const bool is_explained = std::ranges::count(cases, result.verdict, &JunitCase::verdict) > 0;
  if (is_failure(result.verdict) && !is_explained) {
    cases.push_back({"grading", result.verdict, result.message});
  }
  return cases;
}

std::vector<JunitCase> cases_of(const Check& check) {
  if (check.surprises.empty()) return {{.name = "all"}};
  std::vector<JunitCase> cases;
  cases.reserve(check.surprises.size());
  for (const auto& [subject, message] : check.surprises) {
    cases.push_back({subject, Verdict::WrongAnswer, message});
  }
  return cases;
}

// A wrong submission that earns what it should is a success here. Surprises are under their check.
std::vector<JunitCase> submission_cases(const Findings& findings) {
  std::set<std::string> surprising;
  for (const Surprise& surprise : findings.surprises()) surprising.insert(surprise.subject);
  std::vector<JunitCase> cases;
  for (const SubmissionResult& result : findings.results) {
    if (surprising.contains(result.name)) continue;
    const Verdict verdict = result.verdict == Verdict::Skipped ? result.verdict : Verdict::Accepted;
    cases.push_back({result.name, verdict, result.message, result.peak().cpu});
  }
  return cases;
}

}  // namespace

std::string junit_report(const Findings& findings) {
  pugi::xml_document document;
  const pugi::xml_node suites = document.append_child("testsuites");
  set(suites, "name", findings.package.metadata.name);
  if (findings.is_verification()) {
    for (const Check& check : findings.checks) {
      add_suite(suites, findings, check.claim, cases_of(check));
    }
    add_suite(suites, findings, "submissions", submission_cases(findings));
  } else {
    for (const SubmissionResult& result : findings.results) {
      add_suite(suites, findings, result.name, cases_of(findings.package, result));
    }
  }
  if (findings.partial) {
    add_suite(suites, findings, "partial", {{"interrupt", Verdict::JudgeError, partial_notice}});
  }
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

}  // namespace joink::judge
