#include "judge/report/html_submissions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/report/html_parts.hpp"
#include "judge/report/phrases.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t rows_without_filter = 20;

// The limit is the line at four fifths of the bar.
std::string time_bar(Seconds time, const RunLimits& limits) {
  return fmt::format(R"(<span class="bar {}"><span style="width:{:.1f}%"></span></span>)",
                     time > limits.time ? "TLE" : "AC", std::min(100.0, 80 * (time / limits.time)));
}

std::string marks_html(const std::vector<Test>& tests, const SubmissionResult& result,
                       const std::string& id) {
  std::string marks;
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    const TestResult& test = result.tests[i];
    const bool starts_group = i > 0 && tests[i].group != tests[i - 1].group;
    marks += fmt::format(R"(<a class="{0}{1}"{2} title="{3}: {0}{4}"></a>)",
                         verdict_names[test.verdict], starts_group ? " first" : "",
                         is_failure(test.verdict) ? fmt::format(" href=\"#{}t{}\"", id, i) : "",
                         html::line(tests[i].name),
                         test.verdict == Verdict::Skipped ? "" : ", " + usage_text(test));
  }
  return R"(<span class="marks">)" + marks + "</span>";
}

std::string cells_html(const Findings& findings, const SubmissionResult& result,
                       const std::string& id) {
  std::string cells =
      fmt::format(R"({}<span>{}</span><span class="figure">{}</span>)", html::name(result.name),
                  html::badge(result.verdict), result.total ? score_text(*result.total) : "");
  if (result.tests.empty()) return cells;
  const Usage peak = result.peak();
  return cells + fmt::format(R"(<span class="figure">{} {}</span><span class="figure">{}</span>{})",
                             time_text(peak.cpu), time_bar(peak.cpu, findings.limits),
                             memory_text(peak), marks_html(findings.package.tests, result, id));
}

// A closed row says in one line what went wrong.
std::string gist_html(const Findings& findings, const SubmissionResult& result,
                      const std::vector<ListedTest>& failed) {
  std::string gist = result.message;
  if (gist.empty() && !failed.empty()) {
    const ListedTest& smallest = failed.front();
    gist = fmt::format("{} on {}{}{}", verdict_names[smallest.result.verdict], smallest.name,
                       smallest.result.message.empty() ? "" : ": ", smallest.result.message);
  }
  if (is_stopped_only_by_samples(findings, result)) gist.insert(0, "Only a sample stops it. ");
  return R"(<span class="gist">)" + html::line(gist.substr(0, gist.find('\n'))) + "</span>";
}

std::string input_html(const Findings& findings, std::size_t test) {
  const auto input = findings.failed_inputs.find(test);
  if (input == findings.failed_inputs.end()) return "";
  const std::string& start = input->second;
  const bool is_whole = findings.input_sizes.empty() || findings.input_sizes[test] <= start.size();
  return html::fold(is_whole ? "Input"
                             : fmt::format("Input (the first {} of {})", size_text(start.size()),
                                           size_text(findings.input_sizes[test])),
                    html::pre(start));
}

// A link to the inner element unfolds all that is around it.
std::string failure_html(const Findings& findings, const ListedTest& test, const std::string& id,
                         bool open) {
  const TestResult& result = test.result;
  const std::string title =
      fmt::format(R"({} {} <span class="note">{}</span>)", html::badge(result.verdict),
                  html::name(test.name), usage_text(result));
  const std::string anchor =
      test.index ? fmt::format(R"(<div id="{}t{}"></div>)", id, *test.index) : "";
  return html::fold(
      title,
      anchor + html::note(test.description) +
          html::pre(trim(result.message + "\n" + last_words(result))) +
          (result.picture ? html::image(*result.picture) : "") +
          (test.index ? input_html(findings, *test.index) : "") +
          html::fold("Dialogue (it read the lines after &lt;, and wrote those after &gt;)",
                     html::pre(result.dialogue)) +
          html::fold("Output", html::pre(result.out)) +
          html::fold("Standard error", html::pre(result.err)),
      open);
}

std::string submission_html(const Findings& findings, const SubmissionResult& result,
                            const std::string& id) {
  const std::string cells = cells_html(findings, result, id);
  const std::string verdict = verdict_names[result.verdict];
  if (result.is_flawless()) {
    return fmt::format("<div class=\"submission row {}\">{}</div>\n", verdict, cells);
  }
  const std::vector<ListedTest> failed = failed_tests(findings, result);
  const std::string groups = groups_text(result);
  std::string details = html::note(groups.empty() ? "" : "Points: " + groups) +
                        html::note(result.hint.empty() ? "" : "Hint: " + result.hint) +
                        html::pre(result.message);
  for (const ListedTest& test : failed) {
    details += failure_html(findings, test, id, &test == failed.data());
  }
  return fmt::format(
      "<details class=\"submission {}\"{}><summary "
      "class=\"row\">{}{}</summary><div>{}</div></details>\n",
      verdict, findings.results.size() == 1 ? " open" : "", cells,
      gist_html(findings, result, failed), details);
}

// The style sheet hides the rows whose verdict is not the chosen one.
std::string filter_html(const Findings& findings, const std::string& id) {
  if (findings.results.size() <= rows_without_filter) return "";
  std::string choices =
      fmt::format(R"(<label><input type="radio" name="{}" checked> all</label> )", id);
  for (const Verdict verdict : verdict_names.values()) {
    if (findings.count(verdict) == 0) continue;
    choices += fmt::format(R"(<label><input type="radio" name="{}" value="{}"> {} {}</label> )", id,
                           verdict_names[verdict], findings.count(verdict), html::badge(verdict));
  }
  return "<p class=\"filter\">Show " + choices + "</p>\n";
}

// Each row is a grid of its own, so the rows must be told the widths that they share.
std::string column_widths(const Findings& findings) {
  std::size_t names = std::string_view("submission").size();
  std::size_t scores = 0;
  for (const SubmissionResult& result : findings.results) {
    names = std::max(names, escape(result.name).size());
    if (result.total) scores = std::max({scores, score_text(*result.total).size(), std::size_t{5}});
  }
  return fmt::format("--names:{}rem;--scores:{}rem;--tests:{}", names * 3 / 5, scores * 3 / 5,
                     findings.package.tests.size());
}

}  // namespace

std::string submissions_html(const Findings& findings, const std::string& id) {
  if (findings.results.empty()) return "";
  std::string rows;
  for (std::size_t i = 0; i < findings.results.size(); ++i) {
    rows += submission_html(findings, findings.results[i], fmt::format("{}s{}", id, i));
  }
  const auto has_score = [](const SubmissionResult& result) { return result.total.has_value(); };
  return fmt::format(R"(<section class="submissions" style="{}"><h2>Submissions</h2>
{}<div class="row heading"><span>submission</span><span>verdict</span><span class="figure">{}</span>
<span class="figure">CPU and its limit</span><span class="figure">memory</span><span>tests</span></div>
{}</section>
)",
                     column_widths(findings), filter_html(findings, id + "verdict"),
                     std::ranges::any_of(findings.results, has_score) ? "score" : "", rows);
}

}  // namespace joink::judge
