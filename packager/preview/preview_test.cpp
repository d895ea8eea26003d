#include "common/testing/exportable.hpp"

namespace joink::testing {
namespace {

// The contest lists its problems against the order of their names. None has a submission.
class SmallContest : public Exportable {
 public:
  SmallContest() {
    write("c/contest.yaml", "name: Cup <&> 100%\n");
    write("c/problems.yaml",
          "- {id: tex, label: X, rgb: '#f00'}\n- {id: md, label: Y, time_limit: 3}\n");
    write("c/md/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nname: Сумма\n");
    write("c/md/statement/problem.ru.md", "Сложите $a$ и 数字.\n");
    write("c/md/data/sample/1.interaction", "<ping\n>pong\n");
    write("c/md/data/secret/easy/test_group.yaml", "max_score: 37\n");
    write("c/md/data/secret/easy/1.in", "1\n");
    write("c/tex/problem.yaml", "name: Boxes\nlimits: {time_limit: 2.5}\n");
    write("c/tex/data/sample/1.in", "\\end{document} <b> 5%\n");
    write("c/tex/data/sample/1.ans", "#_$\n");
    write_latex(R"(\begin{tikzpicture}\node[draw] {inside};\end{tikzpicture})");
  }

  void write_latex(const std::string& third_line) const {
    write("c/tex/problem_statement/problem.en.tex",
          "\\problemname{}\nWords.\n" + third_line + "\n");
  }

  Finished preview(const std::string& operand, const std::string& out) const {
    return command("joink-package preview " + operand + " --out " + out);
  }

  std::string page(int number) const {
    return command(fmt::format("pdftotext -layout -f {0} -l {0} c/c.pdf -", number)).out;
  }
};

}  // namespace

TEST_CASE("a contest is one web page in its own order, and names what only a PDF shows") {
  if (lacks("pandoc")) return;
  const SmallContest contest;
  const Finished shown = contest.preview("c", "c.html");
  REQUIRE(shown.status == 0);
  CHECK_THAT(shown.err, has("problem.en.tex:3: pandoc cannot convert"));
  const std::string html = contest.read("c.html");
  CHECK_THAT(html, has("Cup &lt;&amp;&gt; 100%") && has("#ff0000") && has("Time limit: 2.5 s") &&
                       has("&lt;b&gt; 5%") && has("по времени: 3 с") &&
                       has("<td>easy</td><td>37</td>"));
  CHECK(html.find("Problem X. Boxes") < html.find("Задача Y. Сумма"));

  REQUIRE(contest.preview("c/md", "md.html").status == 0);
  CHECK_THAT(contest.read("md.html"), has("Задача Y. Сумма") && !has("Boxes"));
}

TEST_CASE("a booklet has a cover, and a page for each problem") {
  if (lacks("xetex") || lacks("pandoc") || lacks("pdftotext")) return;
  const SmallContest contest;
  contest.write("c/c.pdf", "An earlier booklet may lie in the contest's folder.");
  const Finished shown = contest.preview("c", "c/c.pdf");
  INFO(shown.err);
  REQUIRE(shown.status == 0);
  CHECK_THAT(shown.err, !has("lacks"));
  CHECK_THAT(contest.page(1), has("Cup <&> 100%") && has("Boxes") && has("Сумма") && has("3\n"));
  CHECK_THAT(contest.page(2), has("Problem X. Boxes") && has("2.5 s") && has("inside") &&
                                  has("\\end{document} <b> 5%") && has("#_$"));
  CHECK_THAT(contest.page(3), has("Задача Y. Сумма") && has("数字") && has("pong") && has("37"));
}

TEST_CASE(
    "a wide table shrinks to the page, a short sample stays whole, and a lost line is named") {
  if (lacks("xetex") || lacks("pdftotext")) return;
  const SmallContest contest;
  const std::string wide(70, 'M');
  contest.write_latex(R"(\par\begin{tabular}{ll})" + wide + R"(&edge\end{tabular}\par\mbox{)" +
                      wide + R"(}\par\rule{1pt}{0.75\textheight})");
  contest.write("c/tex/data/sample/1.in", "first\n" + std::string(12, '\n') + "last\n");
  CHECK_THAT(contest.preview("c/tex", "c/c.pdf").err, has("a line of the PDF runs off the page"));
  CHECK_THAT(contest.page(1), has("edge"));
  CHECK_THAT(contest.page(2), has("first") && has("last"));
}

TEST_CASE("TeX's error is named at the statement's line, and no file of the host can be read") {
  if (lacks("xetex")) return;
  const SmallContest contest;
  contest.write_latex("\\input{" + contest.path("c/contest.yaml") + "}");
  CHECK_THAT(contest.preview("c/tex", "c.pdf").err, has("problem.en.tex") && has("not found"));
  contest.write_latex("\\begin{center}");
  CHECK_THAT(contest.preview("c/tex", "c.pdf").err, has("problem.en.tex:3: TeX says"));
  contest.write_latex("A \\nosuch{} macro.");
  CHECK_THAT(contest.preview("c/tex", "c.pdf").err,
             has("problem.en.tex:3: TeX says: Undefined control sequence. (at \\nosuch)"));
  CHECK(!std::filesystem::exists(contest.path("c.pdf")));
}

TEST_CASE("without TeX, the packages to install are named") {
  const SmallContest contest;
  const Finished refused =
      run({build_path("bin/joink-package"), "preview", "c", "--out", "c.pdf", "--no-sandbox"},
          {.folder = contest.path(), .environment = {"PATH=" + contest.path("nothing")}});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, has("install the packages texlive-xetex"));
}

TEST_CASE("a contest's export has its list and its samples, and replaces no file of the user's") {
  const Exportable contest("name: Double\nlimits: {time_limit: 5}\n");
  contest.add_test("sample/1", 4);
  contest.add_test("secret/1", 5);
  contest.add_submission("accepted/right.py");
  contest.write("problem/attachments/tool.py", "tool\n");
  const std::string list = "- {id: problem, label: Q, rgb: '#00ff00'}\n";
  contest.write("problems.yaml", list);
  REQUIRE(contest.command("joink-package export . --format domjudge --out .up/").status == 0);
  CHECK_THAT(contest.read(".up/problems.yaml"), has("\"Q\"") && has("Double") && has("#00ff00"));
  CHECK(contest.command("unzip -p .up/samples.zip").out == "8\n4\ntool\n");
  CHECK_THAT(contest.command("joink-package export . --format domjudge --out ./").err,
             has("problems.yaml is kept"));
  CHECK(contest.read("problems.yaml") == list);
}

}  // namespace joink::testing
