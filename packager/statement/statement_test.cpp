#include "common/testing/exportable.hpp"
#include "packager/statement/headings.hpp"
#include "packager/statement/olymp_text.hpp"

namespace joink::testing {
namespace {

class WithStatement : public Exportable {
 public:
  WithStatement(const std::string& file, const std::string& text)
      : Exportable(
            "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 5}\nconstants: "
            "{most: 9}\n") {
    add_test("sample/1", "4", "8");
    add_test("secret/1", 1);
    solution("problem/submissions/accepted/right");
    write("problem/statement/" + file, text);
    write("problem/statement/a.svg",
          R"(<svg xmlns="http://www.w3.org/2000/svg" width="900" height="1"/>)");
    write("problem/statement/b.png", "picture");
  }

  std::string converted(const std::string& format, const std::string& pattern) const {
    const Finished finished = try_export(format);
    INFO(finished.err);
    REQUIRE(finished.status == 0);
    return exported(format, pattern);
  }
};

}  // namespace

TEST_CASE("Markdown reaches each target with its formulas, tables, pictures and samples") {
  if (lacks("pandoc") || lacks("rsvg-convert")) return;
  const WithStatement problem("problem.en.md", R"(# Double

It costs $5, and a *large* one $6. The volume is $a*b*c$, and n ≤ {{most}}.<!-- a secret -->

![A line](a.svg){onload="alert(1);"}

{{nextsample}}

## Input

| piece | limit |
|---|--:|
| crimson | $10^9$ |

- H<sub>2</sub>O is ~~dry~~.[^1]

[^1]: It is <b>wet</b>.
)");
  const std::string html = problem.converted("domjudge", "problem.html");
  CHECK_THAT(html, has("$5, and a <em>large</em> one $6") && has("<mi>b</mi>") && has("n ≤ 9") &&
                       has("<td>crimson</td>") && has("data:image/svg+xml") &&
                       has("<sub>2</sub>") && has("<pre>8\n</pre>") && !has("secret") &&
                       !has("alert") && !has(">Double</h2>"));
  CHECK(html.find("Sample input") < html.find(">Input<"));

  CHECK_THAT(problem.converted("bapctools", "statement/problem.en.tex"),
             has("$a*b*c$") && has(R"(n {$\le$} 9)") && has(R"(\section*{Input})") &&
                 has(R"(\nextsample)") && has(R"(crimson & {$10^9$} \\)") && has("{a-svg.png}") &&
                 has(R"(\sout{dry})") && has(R"(\footnote{It is \textbf{wet}.})") &&
                 !has("longtable") && !has("tightlist"));
  CHECK(problem.exported("bapctools", "statement/a-svg.png").starts_with("\x89PNG"));
  CHECK_THAT(problem.converted("polygon", "statement-sections/english/input.tex"),
             has(R"(\begin{tabular}{|l|r|})") && !has("volume"));
}

TEST_CASE("LaTeX stays as it is where the target reads it, and loses its macros elsewhere") {
  if (lacks("pandoc")) return;
  const WithStatement problem("problem.fr.tex", R"(\problemname{}
\newcommand{\maxn}{10^{\constant{most}}}
\noindent Voir la figure~\ref{b}, où ${\tt n} \le \maxn$.
\begin{figure}[h]\centering\includegraphics[width=0.3\textwidth]{b}\caption{Le pont}\label{b}\end{figure}
\begin{Output}Un entier, en \timelimit{} s.\end{Output}
)");
  CHECK_THAT(problem.converted("kattis", "problem_statement/problem.fr.tex"),
             has(R"(\problemname{Double})") && has(R"(\le \maxn)"));
  CHECK(problem.exported("kattis", "problem_statement/b.png") == "picture");
  CHECK_THAT(problem.converted("domjudge", "problem.html"),
             has("figure\u00a01") && has("<mn>9</mn>") && has("Le pont") && has("data:image/png") &&
                 has(">Sortie</h2>"));
  CHECK_THAT(problem.converted("polygon", "statement-sections/french/output.tex"),
             has("Un entier") && has("5"));
}

TEST_CASE("what would be lost from a statement is refused at its line") {
  if (lacks("pandoc")) return;
  for (const auto& [file, text, refusal] :
       {std::tuple{"problem.en.md", R"($\nosuch{x}$)", "pandoc cannot convert the formula"},
        {"problem.en.md", "Print <answer> here.", "the HTML '<answer>' cannot"},
        {"problem.en.md", "![](../problem.yaml)", "the picture '../problem.yaml' must be"},
        {"problem.en.tex", R"(\input{../problem.yaml})", "the statement's folder has no file"},
        {"problem.en.tex", R"(\begin{tikzpicture}\draw (0,0);\end{tikzpicture})",
         "pandoc cannot convert"}}) {
    const WithStatement problem(file, std::string("Words.\r\n\r") + text + "\n");
    CHECK_THAT(problem.try_export("domjudge").err,
               has(fmt::format("statement/{}:3: {}", file, refusal)));
  }
}

TEST_CASE("Polygon's marks become LaTeX's, except in formulas and code") {
  CHECK(packager::standard_latex(R"(\bf{a} <<\t{x << 1}>> "--- \$ <<$1 << 2$>> \verb|>>|)") ==
        R"({\bf a} «\t{x << 1}» --- \$ «$1 << 2$» \verb|>>|)");
}

TEST_CASE("headings are known in the statement's language, and English fills the gaps") {
  CHECK(packager::headings_in("pt-BR").at("output") == "Saída");
  CHECK(packager::headings_in("xx").at("output") == "Output");
  CHECK(packager::key_of_heading("Формат входных данных") == "input");
}

TEST_CASE("a pandoc that is too old is named") {
  const WithStatement problem("problem.en.md", "Words.\n");
  problem.script("old/pandoc", "echo pandoc 2.9.2.1");
  Launch launch = problem.launch();
  launch.environment.push_back("PATH=" + problem.path("old") + ":/usr/bin:/bin");
  CHECK_THAT(run({build_path("bin/joink-package"), "export", "problem", "--format", "kattis",
                  "--out", "kattis.zip"},
                 launch)
                 .err,
             has("pandoc 2.9.2.1 is too old"));
}

TEST_CASE("without pandoc, the package to install is named, and LaTeX still goes to Kattis") {
  const auto export_for_kattis = [](const WithStatement& problem) {
    Launch launch = problem.launch();
    launch.environment.push_back("PATH=" + problem.path("nothing"));
    return run({build_path("bin/joink-package"), "export", "problem", "--format", "kattis", "--out",
                "kattis.zip", "--no-sandbox"},
               launch);
  };
  CHECK_THAT(export_for_kattis({"problem.en.md", "Words.\n"}).err,
             has("problem.en.md: converting it needs pandoc; install the package pandoc"));
  CHECK(export_for_kattis({"problem.en.tex", "Words.\n"}).status == 0);
}

}  // namespace joink::testing
