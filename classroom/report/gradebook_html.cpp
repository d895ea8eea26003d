// The gradebook as one web page for the teacher. It shows the secret tests.
#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/format.h>

#include "classroom/report/gradebook_report.hpp"
#include "judge/report/html_parts.hpp"
#include "judge/report/html_submissions.hpp"
#include "judge/report/phrases.hpp"

namespace joink::judge {
namespace {

std::string student_row(const Gradebook& book, std::size_t index) {
  const GradebookRow& row = book.rows[index];
  const SubmissionResult& result = book.findings.results[index];
  const std::optional<GroupScore> score = book.score(index);
  const std::string copies =
      row.identical_to.empty()
          ? ""
          : "<strong>Identical to " + html::line(row.identical_to) + ".</strong> ";
  return fmt::format(R"(<tr><th>{}<td>{}{}<td class="figure">{}<td class="figure">{}<td>{}<td>{}{})"
                     "\n",
                     html::name(result.name), html::badge(result.verdict, book.verdict(index)),
                     row.late ? "&nbsp;late" : "", score ? score_text(*score) : "",
                     tests_passed(result), html::name(row.file), copies,
                     html::line(book.note(index)));
}

// A test that most of the class fails may be wrong itself, or may ask what the task never said.
std::string most_failed_tests(const Findings& findings) {
  constexpr std::size_t most_shown = 10;
  std::vector<std::ptrdiff_t> runs(findings.package.tests.size());
  std::multimap<std::ptrdiff_t, std::size_t, std::greater<>> by_failures;
  for (std::size_t test = 0; test < runs.size(); ++test) {
    std::ptrdiff_t failures = 0;
    for (const SubmissionResult& result : findings.results) {
      if (test >= result.tests.size() || result.tests[test].verdict == Verdict::Skipped) continue;
      ++runs[test];
      if (result.tests[test].verdict != Verdict::Accepted) ++failures;
    }
    if (failures > 0) by_failures.emplace(failures, test);
  }
  std::string rows;
  for (const auto& [failures, test] : by_failures | std::views::take(most_shown)) {
    rows += fmt::format("<tr><th>{}<td>failed by {} of {}\n",
                        html::name(findings.package.tests[test].name), failures, runs[test]);
  }
  return rows.empty() ? ""
                      : "<h2>The tests that most students fail</h2>\n<table>" + rows + "</table>\n";
}

Verdict mood_of(const Gradebook& book) {
  if (std::ranges::any_of(book.rows, &GradebookRow::has_unjudged_program)) {
    return Verdict::JudgeError;
  }
  const bool most_pass = 2 * book.findings.count(Verdict::Accepted) >= book.rows.size();
  return most_pass ? Verdict::Accepted : Verdict::WrongAnswer;
}

}  // namespace

std::string gradebook_html(const Gradebook& book) {
  const Findings& findings = book.findings;
  std::string body =
      "<h1>" + html::line(findings.package.metadata.name) + "</h1>\n" +
      html::banner(mood_of(book), gradebook_summary(book)) +
      html::note("This page shows secret tests and every student's grade. Do not hand it out.");
  for (const std::string& notice : notices_of(findings)) body += html::alarm(notice);
  std::string warnings;
  for (const std::string& warning : findings.warnings) warnings += html::note(warning);
  body += html::fold(count_of(std::ssize(findings.warnings), "warning"), warnings);
  body += R"(<div class="scroll"><table><thead><tr><th style="min-width:11rem">student<th>verdict)"
          R"(<th class="figure">score<th class="figure">tests<th>file)"
          R"(<th style="min-width:16rem">note<tbody>)";
  for (std::size_t i = 0; i < book.rows.size(); ++i) body += student_row(book, i);
  std::string limits;
  for (const std::string& line : split_lines("Limits: " + limits_text(findings))) {
    limits += html::note(line);
  }
  body += "</table></div>\n" + most_failed_tests(findings) +
          html::fold("Each test, and what went wrong", limits + submissions_html(findings, ""));
  return html::page(findings.package.metadata.name + ": gradebook", body);
}

}  // namespace joink::judge
