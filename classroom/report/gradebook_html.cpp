// The gradebook as one web page for the teacher. It shows the secret tests.
#include <algorithm>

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

}  // namespace

std::string gradebook_html(const Gradebook& book) {
  const Findings& findings = book.findings;
  const bool has_fault = std::ranges::any_of(book.rows, &GradebookRow::has_unjudged_program);
  std::string body =
      "<h1>" + html::line(findings.package.metadata.name) + "</h1>\n" +
      html::banner(has_fault ? Verdict::JudgeError : Verdict::Accepted, gradebook_summary(book)) +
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
  body += "</table></div>\n" +
          html::fold("Each test, and what went wrong", limits + submissions_html(findings, ""));
  return html::page(findings.package.metadata.name + ": gradebook", body);
}

}  // namespace joink::judge
