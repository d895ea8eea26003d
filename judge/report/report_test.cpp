#include "judge/report/report.hpp"

#include <pugixml.hpp>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "common/text/escape.hpp"
#include "judge/package/load.hpp"

namespace joink::judge {
namespace {

using testing::has;

constexpr const char* hostile = "<script>\"'&]]>\x1b[2J\xff";

// Gives one accepted and one wrong submission, with `text` wherever other people's bytes can be.
Findings report_with(const std::string& text, std::size_t tests = 2) {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  Findings findings{.package = load_package(problem.path("problem")), .warnings = {text}};
  findings.package.metadata.name = text;
  findings.package.tests.assign(tests, {.name = text, .group = text, .description = text});
  const TestResult passed{.verdict = Verdict::Accepted,
                          .usage = {.cpu = Seconds(0.25), .memory_bytes = 3 << 19}};
  const SubmissionResult right{.name = "right.c",
                               .verdict = Verdict::Accepted,
                               .tests = {tests, passed},
                               .total = {{"", Verdict::Accepted, 23, 23}}};
  SubmissionResult wrong = right;
  wrong.name = wrong.hint = wrong.language = text;
  wrong.verdict = Verdict::WrongAnswer;
  wrong.groups = {{"secret/" + text, Verdict::WrongAnswer, 0, 12}};
  wrong.tests.back() = {.verdict = Verdict::WrongAnswer,
                        .message = text,
                        .out = text,
                        .err = text,
                        .dialogue = "<" + text,
                        .picture = Picture{"image/svg+xml", text}};
  findings.results = {
      right, wrong, {.name = text, .verdict = Verdict::CompileError, .message = text}};
  return findings;
}

TEST_CASE("other people's bytes stay inert text in every report") {
  Findings findings = report_with(hostile);
  if (GENERATE(false, true)) {
    findings.checks = {{"inputs", "claim", 1, {{hostile, hostile}}}};
    findings.time_range = {{{hostile}}, {{hostile}}};
  }
  const TextStyle table{.terminal = {.interactive = true, .width = 200}};
  const TextStyle full{.every_test = true, .show_output = true};
  const Contest contest{{{hostile, findings}, {hostile, std::nullopt, hostile}}, {hostile}};
  for (const std::string& text :
       {text_report(findings, table), text_report(findings, full), json_report(findings),
        junit_report(findings), html_report(findings), text_report(contest, table),
        json_report(contest), junit_report(contest), html_report(contest)}) {
    CHECK(text.find_first_of("\x1b\xff") == std::string::npos);
    CHECK_THAT(text, has("x1B[2J"));
  }
  CHECK_THAT(
      junit_report(findings) + html_report(findings) + junit_report(contest) + html_report(contest),
      !has("<script"));
  CHECK_THAT(html_report(findings), has("&lt;script&gt;&quot;&#39;&amp;]]&gt;") && !has("]]>"));
  pugi::xml_document junit;
  REQUIRE(junit.load_string(junit_report(findings).c_str()));
  CHECK(junit.child("testsuites").attribute("name").value() == escape(hostile));
  CHECK(junit.select_node("//failure").node().text().get() == escape(hostile));
  CHECK_THAT(html_report(findings),
             has("src=\"data:image/svg+xml,%3Cscript%3E%22'%26]]%3E%1B[2J%FF\""));
}

TEST_CASE("the JSON report has the documented fields") {
  const Yaml json = Yaml::parse(json_report(report_with("x")), "report");  // JSON is YAML.
  CHECK(json.at("format").text() == "1");
  const Yaml& right = json.at("submissions").items().at(0);
  CHECK((right.at("path").text() == "right.c" && right.at("verdict").text() == "AC"));
  CHECK(right.at("score").text() == "23");
  const Yaml& test = right.at("tests").items().at(0);
  CHECK((test.at("cpu_seconds").text() == "0.25" && test.at("memory_mib").text() == "1.5"));
  CHECK(json.at("submissions").items().at(1).at("tests").items().at(1).at("message").text() == "x");
}

TEST_CASE("the dialogue of a failed test is in every report that shows output") {
  const Findings findings = report_with("ask");
  CHECK_THAT(text_report(findings, {}), !has("<ask"));
  CHECK_THAT(text_report(findings, {.show_output = true}), has("    | <ask\n"));
  CHECK_THAT(json_report(findings), has(R"("dialogue": "<ask")"));
  CHECK_THAT(html_report(findings), has("&lt;ask"));
}

TEST_CASE("the smallest failed test is shown first, and lists of all tests keep their order") {
  const testing::Problem problem;
  problem.add_test("secret/a/huge", 100'000);
  problem.add_test("secret/b/tiny", 1);
  problem.add_test("secret/c/middling", 100);
  const std::string zero = problem.solution("problem/submissions/accepted/zero", "n=0");
  const auto in_order = [](const std::string& text, const char* first, const char* second) {
    return text.find(first) < text.find(second) && text.find(second) != std::string::npos;
  };
  CHECK_THAT(problem.judge({zero, "--all-tests", "--html=r.html", "--json=r.json"}).out,
             has("WA secret/b/tiny") && !has("huge"));
  CHECK(in_order(problem.read("r.html"), "s0t1\"></div>", "s0t2\"></div>"));
  CHECK(in_order(problem.read("r.html"), "s0t2\"></div>", "s0t0\"></div>"));
  CHECK(in_order(problem.read("r.json"), "huge", "tiny"));
  CHECK(in_order(problem.judge({zero, "--all-tests", "--verbose"}).out, "huge", "tiny"));
  CHECK_THAT(problem.verify().out,
             has("stopped by secret/b/tiny, secret/c/middling, secret/a/huge") &&
                 has("but secret/b/tiny is WA"));
}

TEST_CASE("a short input whose drawing is large comes after a longer one whose drawing is small") {
  Findings findings = report_with("x");
  findings.package.tests = {{.name = "one-big-board"}, {.name = "many-small-boards"}};
  findings.input_sizes = {2500, 3000};
  findings.results[1].tests = {
      {.verdict = Verdict::WrongAnswer, .message = "wrong\n" + std::string(2500, '.')},
      {.verdict = Verdict::WrongAnswer, .message = "wrong\n.R."}};
  CHECK_THAT(text_report(findings, {}), has("WA many-small-boards") && !has("one-big-board"));
}

TEST_CASE("the page leads with the result, and folds the warnings after the submissions") {
  Findings findings = report_with("x");
  findings.warnings = {"first warning", "second warning"};
  const std::string page = html_report(findings);
  CHECK(page.find("3 submissions: 1 AC, 1 WA, 1 CE.") < page.find("right.c"));
  CHECK(page.find("right.c") < page.find("first warning"));
  CHECK_THAT(page, has("<details><summary>2 warnings</summary>"));
}

TEST_CASE("the reports tell which results were reused") {
  Findings findings = report_with("x");
  CHECK_THAT(text_report(findings, {}) + html_report(findings), !has("reused"));
  findings.results[0].tests[1].reused = true;
  CHECK_THAT(text_report(findings, {}), has("1 of 4 results was reused"));
  CHECK_THAT(html_report(findings), has("1 of 4 results was reused"));
  const Yaml json = Yaml::parse(json_report(findings), "report");
  const auto& tests = json.at("submissions").items().at(0).at("tests").items();
  CHECK((!tests.at(0).at("reused").boolean() && tests.at(1).at("reused").boolean()));
}

TEST_CASE("a sentence proposes a time limit that keeps the margins") {
  Findings findings = report_with("x");
  findings.package.metadata.timing = {.accepted_to_limit = 2, .limit_to_too_slow = 1.5};
  const auto said = [&](const TimeRange& range) {
    findings.time_range = range;
    return text_report(findings, {});
  };
  const TimedSubmission quick{"a", Seconds(1)};
  CHECK_THAT(said({quick, {}}), has("A time limit of 2 s keeps the margins: a takes 1.000 s."));
  CHECK_THAT(said({quick, {{"b", Seconds(3), true}}}),
             has("of 2 s keeps the margins: a takes 1.000 s, and b was stopped at 3.000 s."));
  CHECK_THAT(said({quick, {{"b", Seconds(1.5), true}}}), has("of 2 s may keep the margins"));
  CHECK_THAT(said({{{"a", Seconds(0.128)}}, {{"b", Seconds(0.6)}}}), has("of 0.3 s keeps"));
  findings.checks.emplace_back();
  CHECK_THAT(json_report(findings), has(R"("proposed_time_limit": 0.3,)"));
  CHECK_THAT(said({quick, {{"b", Seconds(2.9)}}}), has("No time limit keeps the margins"));
  CHECK_THAT(said({quick, {{"b", Seconds(0.5)}}}), has("No time limit fits: a takes 1.000 s"));
  CHECK_THAT(said({{{"a", Seconds(15), true}}, {}}),
             has("too low for a, which was stopped at 15.000 s."));
}

TEST_CASE(
    "the page has a table of subtasks, shows failed inputs, and names what only samples stop") {
  const testing::Problem problem("{problem_format_version: 2025-09, type: scoring}");
  problem.add_test("sample/1", 1);
  problem.add_test("secret/large/1", "3 <b>" + std::string(3000, 'x'), "6");
  problem.add_test("secret/small/1", 2);
  problem.write("problem/data/secret/large/test_group.yaml", "max_score: 60");
  problem.write("problem/data/secret/small/test_group.yaml", "max_score: 40");
  problem.solution("problem/submissions/partial/small", "[ \"$n\" = 2 ] || n=1");
  problem.solution("problem/submissions/partial/lucky", "n=${n% *}; [ $n = 1 ] && n=0");
  problem.write("problem/submissions/submissions.yaml", "partial/small: {score: 40}");
  const testing::Finished verified = problem.verify({"--time-limit", "5", "--html", "page.html"});
  CHECK_THAT(verified.out, has("Only a sample stops partial/lucky") &&
                               !has("Only a sample stops partial/small") &&
                               !has("wrong submission"));
  const std::string page = problem.read("page.html");
  CHECK_THAT(page, has("Only a sample stops it. WA on sample/1") &&
                       has("Input (the first 2048 bytes of 3006 bytes)") && has("3 &lt;b&gt;xxx"));
  CHECK_THAT(page.substr(page.find("<h2>Subtasks")),
             has(R"(<td><span class="badge WA">WA</span> 0/60)") &&
                 has(R"(<td><span class="badge AC">AC</span> 40/40)"));
}

TEST_CASE("JUnit counts a wrong submission as a failure after run, but not after verify") {
  Findings findings = report_with("x");
  CHECK_THAT(junit_report(findings),
             has(R"(name="x" tests="2" failures="1")") && has(R"(<failure type="CE")"));
  findings.checks = {{"inputs", "claim", 3}};
  CHECK_THAT(junit_report(findings),
             has(R"(name="submissions" tests="3" failures="0")") && !has("<failure"));
}

TEST_CASE("every report marks a run without the sandbox") {
  Findings findings = report_with("x");
  CHECK_THAT(text_report(findings, {}) + html_report(findings), !has("NO SANDBOX"));
  findings.sandboxed = false;
  CHECK_THAT(text_report(findings, {}), has("NO SANDBOX"));
  CHECK_THAT(html_report(findings), has("NO SANDBOX"));
  CHECK_THAT(json_report(findings), has(R"("sandbox": false)"));
  CHECK_THAT(junit_report(findings), has(R"(name="sandbox" value="false")"));
}

TEST_CASE("the table fits the terminal however many tests there are, and hides no failure") {
  const std::size_t tests = GENERATE(2, 45, 1000);
  const Findings findings = report_with(std::string(90, 'n'), tests);
  int rows = 0;
  for (const std::string& line :
       split_lines(text_report(findings, {{.interactive = true, .width = 80}}))) {
    if (line.find("23/23") == std::string::npos) continue;
    CHECK(line.size() <= 80);
    CHECK(line.back() == (++rows == 1 ? '.' : 'W'));
  }
  CHECK(rows == 2);
}

TEST_CASE("a checker's drawing is shown whole or not at all") {
  Findings findings = report_with("x");
  std::string& message = findings.results[1].tests.back().message;
  message = "wrong\n.R.\n.B.";
  CHECK_THAT(text_report(findings, {}), has("WA x: wrong\n    | .R.\n    | .B.\n"));
  for (int row = 0; row < 48; ++row) message += "\n...";
  CHECK_THAT(text_report(findings, {}),
             has("WA x: wrong\n    (joink-judge verify --verbose shows 50 more lines)\n"));
  CHECK_THAT(text_report(findings, {.every_test = true}), has("| .R.") && !has("more lines"));
}

TEST_CASE("a terminal gets progress and colour, unless NO_COLOR is set") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.solution("s");
  const auto on_terminal = [&](const std::string& setting) {
    return testing::run({"env", "TERM=xterm", "SHELL=/bin/sh", setting, "script", "-qc",
                         "joink-judge run s --package problem", "/dev/null"},
                        problem.launch())
        .out;
  };
  CHECK_THAT(on_terminal("NO_COLOR="), has("[------") && has("\x1b[32mAC"));
  CHECK_THAT(on_terminal("NO_COLOR=1"), has("  AC ") && !has("\x1b[32m"));
  CHECK_THAT(problem.judge({"s"}).out, has("s: AC") && !has("\x1b"));
}

TEST_CASE("a failed test's output can be seen") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.script("s", "echo said; echo why >&2; exit 1");
  CHECK_THAT(problem.judge({"s"}).out, has("exited with status 1\n    | why\n") && !has("said"));
  CHECK_THAT(problem.judge({"s", "--show-output"}).out,
             has("output:\n    | said\n    standard error:\n    | why"));
}

TEST_CASE("a report that cannot be written is an error, and costs none of the others") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.solution("s");
  const auto full = problem.judge({"s", "--json=/dev/full", "--html=r.html"});
  CHECK(full.status == 2);
  CHECK_THAT(full.err, has("cannot write /dev/full: No space left"));
  CHECK_THAT(full.out, has("s: AC"));
  CHECK_THAT(problem.read("r.html"), has("1 AC"));

  const auto early = problem.judge({"s", "--junit=absent/r.xml"});
  CHECK((early.status == 2 && early.out.empty()));

  testing::Launch launch = problem.launch();
  launch.output_path = "/dev/full";
  CHECK(testing::run({"joink-judge", "run", "s", "--package=problem", "--json=r.json"}, launch)
            .status == 2);
  CHECK_THAT(problem.read("r.json"), has(R"("verdict": "AC")"));
}

TEST_CASE("a report never takes the place of a program") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.write("first.py", "print(2)");
  problem.write("source", "print(2)");
  CHECK_THAT(problem.judge({"--json", "first.py", problem.solution("a")}).err,
             has("would replace the source 'first.py'"));
  CHECK(problem.judge({"source", "--language=python3", "--html=./source"}).status == 2);
  CHECK_THAT(problem.judge({"a", "--junit=problem/problem.yaml"}).err, has("would replace"));
  CHECK(problem.read("first.py") + problem.read("source") == "print(2)print(2)");
}

}  // namespace
}  // namespace joink::judge
