// The page that one student gets back. It explains itself, since its reader may know no judge.
#include <algorithm>

#include <fmt/format.h>

#include "classroom/report/gradebook_report.hpp"
#include "judge/report/html_parts.hpp"
#include "judge/report/phrases.hpp"

namespace joink::judge {
namespace {

constexpr Names<Verdict, 9> verdict_meanings{
    {"Accepted", "Wrong answer", "Time limit exceeded", "Memory limit exceeded",
     "Output limit exceeded", "Run-time error", "Compile error",
     "The judge failed, which is not your fault", "Not run"}};

std::string headline(const Feedback& feedback) {
  if (feedback.delivery == Delivery::Missing) return "Nothing was handed in";
  if (feedback.delivery == Delivery::NoProgram) return "There was no program to judge";
  if (feedback.verdict == Verdict::Skipped) return "The judge could not run your program";
  return verdict_meanings[feedback.verdict] +
         (feedback.score.empty() ? "" : ": " + feedback.score + " points");
}

std::string titled(const std::string& title, std::string_view bytes) {
  return bytes.empty() ? "" : html::note(title) + html::pre(bytes);
}

std::string sample_html(const SampleFeedback& sample) {
  const TestResult& result = sample.result;
  const bool failed = is_failure(result.verdict);
  const bool was_silent = result.verdict == Verdict::WrongAnswer && !sample.is_output_withheld &&
                          result.out.empty() && result.dialogue.empty();
  const std::string title = fmt::format(
      R"({} {} <span class="note">{}</span>)", html::badge(result.verdict), html::name(sample.name),
      result.verdict == Verdict::Skipped ? "" : usage_text(result));
  return html::fold(
      title,
      html::note(verdict_meanings[result.verdict]) +
          html::note(sample.advice.empty() ? "" : "Hint: " + sample.advice + ".") +
          html::pre(result.message) +
          html::pre(result.team_message == result.message ? "" : result.team_message) +
          (result.picture ? html::image(*result.picture) : "") + titled("Input", sample.input) +
          titled("Expected output", sample.answer) + titled("Your output", result.out) +
          html::note(was_silent ? "Your program printed nothing." : "") +
          titled("Dialogue (your program read the lines after <, and wrote those after >)",
                 result.dialogue) +
          titled("Your standard error", result.err),
      failed);
}

std::string group_html(const GroupFeedback& group) {
  std::string rows;
  for (std::size_t number = 0; const SecretFeedback& test : group.tests) {
    const std::string meaning = verdict_meanings[test.verdict];
    const bool says_more = !equal_ignoring_case(test.message, meaning);
    rows += fmt::format("<tr><th>Test&nbsp;{}<td>{}<td>{}{}\n", ++number, html::badge(test.verdict),
                        meaning, says_more ? html::pre(test.message) : "");
  }
  const auto passed = std::ranges::count(group.tests, Verdict::Accepted, &SecretFeedback::verdict);
  const std::string summary =
      fmt::format("Passed {} of {}{}", passed, group.tests.size(),
                  group.score.empty() ? "" : ", for " + group.score + " points");
  return "<h2>" + html::line(group.title) + "</h2>\n" +
         html::fold(summary, "<table>" + rows + "</table>", passed != std::ssize(group.tests));
}

std::string section_of(const std::string& title, const std::string& markup) {
  return markup.empty() ? "" : "<h2>" + title + "</h2>\n" + markup;
}

}  // namespace

std::string feedback_page(const Feedback& feedback) {
  const std::string title = feedback.problem + ": " + feedback.student;
  std::string body =
      "<h1>" + html::line(title) + "</h1>\n" + html::banner(feedback.verdict, headline(feedback));
  if (!feedback.file.empty()) {
    body += "<p>The file that counts is " + html::name(feedback.file) +
            (feedback.language.empty() ? "" : " (" + html::line(feedback.language) + ")") +
            ".</p>\n";
  }
  if (feedback.delivery != Delivery::Missing) {
    for (const std::string& remark : feedback.remarks) body += html::note("Note: " + remark + ".");
  }
  std::string samples;
  for (const SampleFeedback& sample : feedback.samples) samples += sample_html(sample);
  body += section_of("The compiler's message", html::pre(feedback.compiler_message)) +
          section_of(feedback.groups.empty() ? "Tests" : "Samples", samples) +
          section_of("A small input that your program fails", html::pre(feedback.counterexample)) +
          section_of("Finding an input that your program fails",
                     titled("Run this in the folder with your program and the problem's package:",
                            feedback.search_command));
  for (const GroupFeedback& group : feedback.groups) body += group_html(group);
  return html::page(title, body);
}

}  // namespace joink::judge
