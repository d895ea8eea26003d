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

// This is where the suites of one problem go.
struct Suites {
  pugi::xml_node element;
  std::string prefix;  // In a contest, each suite's name starts with that of its problem.
  std::optional<bool> sandboxed;
  bool typed = false;  // The type of a failure is its verdict.
};

void add_suite(const Suites& suites, const std::string& own_name,
               const std::vector<JunitCase>& cases) {
  const std::string name = suites.prefix + own_name;
  std::map<std::string, int> counts;
  Seconds time{};
  for (const JunitCase& item : cases) {
    ++counts[element_for(item.verdict)];
    time += item.time;
  }
  pugi::xml_node suite = pugi::xml_node(suites.element).append_child("testsuite");
  set(suite, "name", name);
  suite.append_attribute("tests") = cases.size();
  suite.append_attribute("failures") = counts["failure"];
  suite.append_attribute("errors") = counts["error"];
  suite.append_attribute("skipped") = counts["skipped"];
  set(suite, "time", fmt::format("{:.3f}", time.count()));
  if (suites.sandboxed) {
    pugi::xml_node property = suite.append_child("properties").append_child("property");
    set(property, "name", "sandbox");
    property.append_attribute("value") = *suites.sandboxed;
  }
  for (const JunitCase& item : cases) add_case(suite, name, item, suites.typed);
}

std::vector<JunitCase> cases_of(const Package& package, const SubmissionResult& result) {
  if (result.verdict == Verdict::Skipped && !result.unfinished) {
    return {{"compile", Verdict::JudgeError, result.message}};
  }
  if (result.tests.empty()) return {{"compile", result.verdict, result.message}};
  std::vector<JunitCase> cases;
  for (const auto& [name, description, test, index] : listed_tests(package, result)) {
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

void add_interrupt(const Suites& suites) {
  add_suite(suites, "partial", {{"interrupt", Verdict::JudgeError, partial_notice}});
}

void add_findings(pugi::xml_node root, const std::string& prefix, const Findings& findings) {
  const Suites suites{root, prefix, findings.sandboxed, !findings.is_verification()};
  if (findings.is_verification()) {
    for (const Check& check : findings.checks) add_suite(suites, check.claim, cases_of(check));
    add_suite(suites, "submissions", submission_cases(findings));
    if (const auto gap = findings.gap()) {
      add_suite(suites, "package", {{"verified", Verdict::JudgeError, *gap}});
    }
  } else {
    for (const SubmissionResult& result : findings.results) {
      add_suite(suites, result.name, cases_of(findings.package, result));
    }
  }
  if (findings.partial) add_interrupt(suites);
}

std::string xml_text(const pugi::xml_document& document) {
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

}  // namespace

std::string junit_report(const Findings& findings) {
  pugi::xml_document document;
  const pugi::xml_node root = document.append_child("testsuites");
  set(root, "name", findings.package.metadata.name);
  add_findings(root, "", findings);
  return xml_text(document);
}

std::string junit_report(const Contest& contest) {
  pugi::xml_document document;
  const pugi::xml_node root = document.append_child("testsuites");
  set(root, "name", "contest");
  for (const ContestProblem& problem : contest.problems) {
    const Suites suites{.element = root, .prefix = problem.path + ": ", .typed = true};
    if (problem.findings) {
      add_findings(root, suites.prefix, *problem.findings);
    } else if (problem.is_partial()) {
      add_interrupt(suites);
    } else {
      add_suite(suites, "package", {{"verify", Verdict::JudgeError, problem.fault}});
    }
  }
  return xml_text(document);
}

}  // namespace joink::judge
