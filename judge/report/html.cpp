// The report as one web page. It leads with the result and with what is wrong, and folds the rest.
#include <algorithm>

#include <fmt/format.h>

#include "judge/report/contest_table.hpp"
#include "judge/report/html_parts.hpp"
#include "judge/report/html_submissions.hpp"
#include "judge/report/phrases.hpp"
#include "judge/report/report.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t unfolded_surprises = 5;

std::string each_as(std::string (*element)(std::string_view),
                    const std::vector<std::string>& texts) {
  std::string elements;
  for (const std::string& text : texts) elements += element(text);
  return elements;
}

// The first line of the message is always in sight.
std::string surprise_html(const Surprise& surprise) {
  const std::string_view message = surprise.message;
  const std::size_t end = std::min(message.find('\n'), message.size());
  const std::string title = fmt::format("<b>{}</b>: {}", html::name(surprise.subject),
                                        html::line(message.substr(0, end)));
  if (trim(message.substr(end)).empty()) return "<p>" + title + "</p>\n";
  return html::fold(title, html::pre(message.substr(end + 1)));
}

std::string surprises_html(const Findings& findings) {
  const std::vector<Surprise> surprises = findings.surprises();
  if (surprises.empty()) return "";
  std::string first;
  std::string rest;
  for (std::size_t i = 0; i < surprises.size(); ++i) {
    (i < unfolded_surprises ? first : rest) += surprise_html(surprises[i]);
  }
  const auto more = std::ssize(surprises) - std::int64_t{unfolded_surprises};
  return "<h2>Surprises</h2>\n" + first + html::fold(count_of(more, "more surprise"), rest);
}

std::string checks_html(const Findings& findings) {
  std::string list;
  for (const Check& check : findings.checks) {
    list += fmt::format("<p>{} {} ({})</p>\n",
                        check.surprises.empty() ? html::badge(Verdict::Accepted, "ok")
                                                : html::badge(Verdict::WrongAnswer, "FAIL"),
                        html::line(check.claim), check.subjects);
  }
  return html::fold(count_of(std::ssize(findings.checks), "check"), list);
}

std::string tests_html(const Findings& findings) {
  const std::vector<Test>& tests = findings.package.tests;
  std::string rows;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const auto fails = [&](const SubmissionResult& result) {
      return i < result.tests.size() && is_failure(result.tests[i].verdict);
    };
    rows += fmt::format("<tr><th>{}<td class=\"figure\">{}<td class=\"note\">{}\n",
                        html::name(tests[i].name), std::ranges::count_if(findings.results, fails),
                        html::line(trim(tests[i].description)));
  }
  return html::fold(count_of(std::ssize(tests), "test"),
                    R"(<div class="scroll"><table><thead><tr><th>test<th class="figure">failed by)"
                    "<th><tbody>\n" +
                        rows + "</table></div>");
}

bool is_in_group(const Test& test, const std::string& group) {
  return test.group == group || test.group.starts_with(group + "/");
}

// A group's verdict is that of its first failed test, and it has none if a test was left out.
std::string subtask_cell(const std::vector<Test>& tests, const SubmissionResult& result,
                         const std::string& group) {
  Verdict verdict = Verdict::Accepted;
  Seconds slowest{};
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    if (!is_in_group(tests[i], group)) continue;
    const TestResult& test = result.tests[i];
    if (!is_failure(verdict) && test.verdict != Verdict::Accepted) verdict = test.verdict;
    slowest = std::max(slowest, test.usage.cpu);
  }
  const auto score = std::ranges::find(result.groups, group, &GroupScore::name);
  return fmt::format(R"(<td>{} {} <span class="note">{}</span>)", html::badge(verdict),
                     score != result.groups.end() ? score_text(*score) : "",
                     verdict == Verdict::Skipped ? "" : time_text(slowest));
}

// The subtasks are the groups directly below secret/.
std::string subtasks_html(const Findings& findings) {
  constexpr std::string_view secret = "secret/";
  const std::vector<Test>& tests = findings.package.tests;
  std::vector<std::string> groups;
  std::string heading;
  for (const Test& test : tests) {
    const std::string group = test.group.substr(0, test.group.find('/', secret.size()));
    if (!group.starts_with(secret) || std::ranges::count(groups, group) > 0) continue;
    groups.push_back(group);
    heading += "<th>" + html::name(group.substr(secret.size()));
  }
  std::string rows;
  for (const SubmissionResult& result : findings.results) {
    if (result.tests.empty()) continue;
    rows += "<tr><th>" + html::name(result.name);
    for (const std::string& group : groups) rows += subtask_cell(tests, result, group);
    rows += "\n";
  }
  if (groups.size() < 2 || rows.empty()) return "";
  return R"(<h2>Subtasks</h2><div class="scroll"><table class="subtasks"><thead><tr><th>submission)" +
         heading + "<tbody>\n" + rows + "</table></div>\n";
}

std::string warnings_html(const Warnings& warnings) {
  return html::fold(count_of(std::ssize(warnings), "warning"), each_as(html::note, warnings));
}

std::string findings_html(const Findings& findings, const std::string& id) {
  return surprises_html(findings) + submissions_html(findings, id) + subtasks_html(findings) +
         "<h2>Details</h2>\n" +
         each_as(html::note, split_lines("Limits: " + limits_text(findings))) +
         each_as(html::note, remarks_of(findings)) + warnings_html(findings.warnings) +
         checks_html(findings) + tests_html(findings);
}

Verdict colour_of_result(const Findings& findings) {
  const bool has_rejection = std::ranges::any_of(
      findings.results, [](const SubmissionResult& result) { return is_failure(result.verdict); });
  if (findings.is_verification() || findings.has_judge_error()) {
    return colour_for(findings.standing());
  }
  if (has_rejection) return Verdict::WrongAnswer;
  return findings.count(Verdict::Skipped) > 0 ? Verdict::Skipped : Verdict::Accepted;
}

std::string contest_table_html(const Contest& contest) {
  std::string table = R"(<div class="scroll"><table class="contest"><thead><tr>)";
  for (const char* heading : contest_headings) table += std::string("<th>") + heading;
  table += "<tbody>\n";
  for (std::size_t i = 0; i < contest.problems.size(); ++i) {
    const ContestRow row = contest_row(contest.problems[i]);
    table += fmt::format(R"(<tr><th><a href="#p{}">{}</a><td>{})", i, html::name(row[0]),
                         html::badge(colour_for(contest.problems[i].standing()), row[1]));
    for (std::size_t cell = 2; cell < row.size(); ++cell) table += "<td>" + html::line(row[cell]);
  }
  return table + "</table></div>\n";
}

std::string problem_html(const ContestProblem& problem, const std::string& id) {
  const Standing standing = problem.standing();
  std::string title = fmt::format("<b>{}</b> {}", html::name(problem.path),
                                  html::badge(colour_for(standing), contest_row(problem)[1]));
  std::string body = fmt::format(R"(<div id="{}"></div>)", id);
  if (problem.findings) {
    title += " " + html::line(problem.findings->package.metadata.name);
    body += findings_html(*problem.findings, id);
  } else if (problem.is_partial()) {
    body += html::note("The judge was interrupted before it had read this package.");
  } else {
    body += html::note("It cannot be verified:") + html::pre(problem.fault);
  }
  return html::fold(title, body, standing >= Standing::Surprising);
}

}  // namespace

std::string html_report(const Findings& findings) {
  const std::string& name = findings.package.metadata.name;
  return html::page(name + ": judging report",
                    "<h1>" + html::line(name) + "</h1>\n" +
                        html::banner(colour_of_result(findings), summary_text(findings)) +
                        each_as(html::alarm, notices_of(findings)) + findings_html(findings, ""));
}

std::string html_report(const Contest& contest) {
  Standing worst = Standing::Sound;
  std::string problems;
  for (std::size_t i = 0; i < contest.problems.size(); ++i) {
    worst = std::max(worst, contest.problems[i].standing());
    problems += problem_html(contest.problems[i], fmt::format("p{}", i));
  }
  return html::page("Contest: judging report",
                    "<h1>Contest</h1>\n" + html::banner(colour_for(worst), summary_text(contest)) +
                        each_as(html::alarm, notices_of(contest)) + contest_table_html(contest) +
                        warnings_html(contest.warnings) + "<div class=\"problems\">" + problems +
                        "</div>\n");
}

}  // namespace joink::judge
