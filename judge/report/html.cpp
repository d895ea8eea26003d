// The report as one page that needs no other file. It has no script, and its security policy
// forbids any. A validator's picture is only ever the source of an <img>, where an SVG is inert.
#include <utility>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/report/html_style.hpp"
#include "judge/report/phrases.hpp"
#include "judge/report/report.hpp"

namespace joink::judge {
namespace {

std::string line(std::string_view bytes) { return escape_xml(escape(bytes)); }

std::string pre(std::string_view bytes) {
  return bytes.empty() ? "" : "<pre>\n" + escape_xml(bytes) + "</pre>";
}

std::string note(std::string_view bytes) {
  return bytes.empty() ? "" : R"(<p class="note">)" + line(trim(bytes)) + "</p>";
}

std::string badge(Verdict verdict, const std::string& text = "") {
  return fmt::format(R"(<span class="badge {}">{}</span>)", verdict_names[verdict],
                     text.empty() ? verdict_names[verdict] : text);
}

std::string image(const Picture& picture) {
  std::string url = "data:" + picture.media_type + ",";
  for (const char c : picture.bytes) {
    const bool plain =
        c >= ' ' && c <= '~' && std::string_view("\"#%&<>").find(c) == std::string_view::npos;
    url += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return fmt::format(R"(<img alt="The validator's picture of the failure" src="{}">)", url);
}

// The limit is the line at four fifths of the bar.
std::string time_bar(Seconds time, const RunLimits& limits) {
  return fmt::format(R"(<span class="bar {}"><span style="width:{:.1f}%"></span></span>)",
                     time > limits.time ? "TLE" : "AC", std::min(100.0, 80 * (time / limits.time)));
}

const char* edge(const std::vector<Test>& tests, std::size_t i) {
  return i == 0 || tests[i].group != tests[i - 1].group ? " first" : "";
}

std::string grid_heading(const Package& package) {
  std::string html = R"(<tr><th>Submission<th>Verdict<th class="figure">Score)"
                     R"(<th class="figure">CPU<th>against the limit<th class="figure">Memory)";
  for (std::size_t i = 0; i < package.tests.size(); ++i) {
    const Test& test = package.tests[i];
    const std::string_view name = test.name;
    html += fmt::format(R"(<th class="test{}" title="{}"><span>{}</span>)", edge(package.tests, i),
                        line(trim(test.description)),
                        line(name.substr(name.starts_with("secret/") ? name.find('/') + 1 : 0)));
  }
  return html;
}

std::string grid_row(const Findings& findings, std::size_t index) {
  const SubmissionResult& result = findings.results[index];
  const std::vector<Test>& tests = findings.package.tests;
  const std::string link = result.is_flawless() ? "" : fmt::format(" href=\"#s{}\"", index);
  std::string html =
      fmt::format(R"(<tr><th><a{}>{}</a><td>{}<td class="figure" title="{}">{})", link,
                  line(result.name), badge(result.verdict), line(groups_text(result)),
                  result.total ? score_text(*result.total) : "");
  if (result.tests.empty()) return html + fmt::format("<td colspan=\"{}\">\n", 3 + tests.size());
  const Usage peak = result.peak();
  html += fmt::format(R"(<td class="figure">{}<td>{}<td class="figure">{})", time_text(peak.cpu),
                      time_bar(peak.cpu, findings.limits), memory_text(peak));
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const TestResult& test = result.tests[i];
    const std::string verdict = verdict_names[test.verdict];
    const bool failed = is_failure(test.verdict);
    html += fmt::format(R"(<td class="test {}{}"><a{} title="{}: {}, {}, {}">{}</a>)", verdict,
                        edge(tests, i), failed ? fmt::format(" href=\"#s{}t{}\"", index, i) : "",
                        line(tests[i].name), verdict, time_text(test.usage.cpu),
                        memory_text(test.usage), failed ? verdict.substr(0, 1) : "");
  }
  return html + "\n";
}

std::string grid(const Findings& findings) {
  if (findings.results.empty()) return "";
  std::string rows;
  for (std::size_t i = 0; i < findings.results.size(); ++i) rows += grid_row(findings, i);
  return fmt::format(
      "<h2>Verdicts</h2>\n<div class=\"scroll\"><table><thead>{}<tbody>\n{}</table></div>\n",
      grid_heading(findings.package), rows);
}

std::string folded(const char* title, std::string_view bytes) {
  if (bytes.empty()) return "";
  return fmt::format("<details><summary>{}</summary>{}</details>", title, pre(bytes));
}

// A link to the inner element unfolds it.
std::string failure(const ListedTest& test, const std::string& id, bool open) {
  const TestResult& result = test.result;
  return fmt::format(
      "<details{}><summary>{} {} <span class=\"note\">{}, {}</span></summary>"
      "<div id=\"{}\">{}{}{}{}{}{}</div></details>\n",
      open ? " open" : "", badge(result.verdict), line(test.name), time_text(result.usage.cpu),
      memory_text(result.usage), id, note(test.description),
      pre(trim(result.message + "\n" + last_words(result))),
      result.picture ? image(*result.picture) : "",
      folded("Dialogue (it read the lines after &lt;, and wrote those after &gt;)",
             result.dialogue),
      folded("Output", result.out), folded("Standard error", result.err));
}

std::string failures(const Findings& findings) {
  std::string html;
  for (std::size_t index = 0; index < findings.results.size(); ++index) {
    const SubmissionResult& result = findings.results[index];
    if (result.is_flawless()) continue;
    html += fmt::format("<h3 id=\"s{}\">{} {}</h3>{}{}{}\n", index, line(result.name),
                        badge(result.verdict), note(groups_text(result)), note(result.hint),
                        pre(result.message));
    bool is_first = true;
    // The grid's links count the package's tests from 0, so static tests get negative numbers.
    std::ptrdiff_t number = -std::ssize(result.static_tests);
    for (const ListedTest& test : listed_tests(findings.package, result)) {
      const std::string id = fmt::format("s{}t{}", index, number++);
      if (is_failure(test.result.verdict)) {
        html += failure(test, id, std::exchange(is_first, false));
      }
    }
  }
  return html.empty() ? "" : "<h2>Failures</h2>\n" + html;
}

std::string checks(const Findings& findings) {
  if (!findings.is_verification()) return "";
  std::string html = "<h2>Checks</h2>\n<ul class=\"checks\">";
  for (const Check& check : findings.checks) {
    html += fmt::format("<li>{} {} ({})",
                        check.surprises.empty() ? badge(Verdict::Accepted, "ok")
                                                : badge(Verdict::WrongAnswer, "FAIL"),
                        check.claim, check.subjects);
    for (const auto& [subject, message] : check.surprises) {
      html += pre(escape(subject) + ": " + message);
    }
  }
  return html + "</ul>\n" + note(time_range_text(findings.time_range));
}

}  // namespace

std::string html_report(const Findings& findings) {
  std::string notices;
  for (const std::string& text : split_lines("Limits: " + limits_text(findings))) {
    notices += note(text);
  }
  for (const std::string& text : notices_of(findings)) {
    notices += "<p class=\"alarm\">" + line(text) + "</p>";
  }
  for (const std::string& warning : findings.warnings) notices += note("Warning: " + warning);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>{0}: judging report</title>
<style>{1}</style>
<h1>{0}</h1>
<p>{2}</p>
{3}
{4}{5}{6}</html>
)",
                     line(findings.package.metadata.name), html_style, summary_text(findings),
                     notices, checks(findings), grid(findings), failures(findings));
}

}  // namespace joink::judge
