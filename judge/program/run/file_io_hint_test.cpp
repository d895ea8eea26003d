#include "judge/program/run/file_io_hint.hpp"

#include <array>
#include <random>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

std::string hint_for(const std::string& name, const std::string& text, const FileIo& io = {},
                     const TrialRun& trial = {}) {
  const std::string hint = io_hint({{name, {text}}}, io, trial);
  const std::string lead = "it may not use the standard streams; try ";
  return hint.starts_with(lead) ? hint.substr(lead.size()) : hint;
}

TEST_CASE("a hint finds the names in the source, and takes those that a run wrote for outputs") {
  const auto [name, text] = GENERATE(table<std::string, std::string>({
      {"a.c",
       R"(/* fopen("x.in", "r"); */ freopen("out", "r", stdin); freopen("r.in", "w", stdout);)"},
      {"a.c",
       "#define N \"r\"\n#ifdef LOCAL\nfopen(\"x.in\", \"r\");\n#endif\n"
       R"(fopen("out", "rt"); sprintf(b, "%s.in", N); fopen(b, "wt");)"},
      {"a.cpp", R"(ifstream f; ofstream file; f.open("out"); file.open("r.in"); file << "Case";)"},
      {"a.cpp", R"(string n = "r"; fstream f("out"); fstream g((n + ".in").c_str(), ios::out);)"},
      {"a.java", R"(File f = new File("out"); new Scanner(f); new PrintWriter(new File(N + ".in"));
                    static String N = "r";)"},
      {"a.py", "n = 'r'\nwith open('out') as f, open('%s.in' % n, mode='w') as g: pass"},
      {"a.py", "n = 'r'\nopen('out', encoding='utf8')\nopen(f'{n}.in', 'w')"},
      {"a.pas", "assign(f, 'out'); reset(f); assign(g, 'r.in'); rewrite(g);"},
      {"a.rb", "n = 'r'\nFile.open('out')\nFile.open(\"#{n}.in\", 'w')"},
      {"a.pl", R"(open(IN, "<out"); open OUT, ">", "r.in";)"},
      {"a.hs", "main = do\n  s' <- readFile \"out\"\n  writeFile \"r.in\" s'"},
  }));
  INFO(text);
  const TrialRun trial = [](const FileIo&) { return std::vector<std::string>{"r.in"}; };
  CHECK(hint_for(name, text, {}, trial) == "--input-file out --output-file r.in");
  CHECK(hint_for(name, text, {.input_files = {"out"}, .output_files = {"r.in"}}, trial).empty());
}

TEST_CASE("a program that uses the standard streams gets no hint") {
  CHECK(hint_for("a.js", "fs.readFileSync(0, 'utf8'); fs.readFileSync('/dev/stdin')").empty());
  CHECK(hint_for("a.py", "open(0).read(); open(1, 'w')  # open('a.in')").empty());
  CHECK(hint_for("a.java", R"(new PrintStream(System.out, false, "UTF-8"); out.write("x");)")
            .empty());
  CHECK(hint_for("a.cpp",
                 "#ifndef ONLINE_JUDGE\nfreopen(\"a.in\", \"r\", stdin);\n#endif\n"
                 "row.assign(n, '.'); if (open == 0) puts(\"no\");")
            .empty());
}

TEST_CASE("where no options can work, the hint says why") {
  CHECK_THAT(hint_for("a.py", "open('/home/me/a.in')"), testing::has("outside its working folder"));
  CHECK_THAT(hint_for("a.py", "open('a.in'); open(name() + '.out', 'w')"),
             testing::has("makes up the names"));
}

TEST_CASE("the options of a hint get the program accepted") {
  const testing::Problem problem;
  problem.add_test("secret/1", 4);
  const auto [input, output] = GENERATE(table<std::string, std::string>({
      {"sys.argv[1]", "sys.argv[2]"},
      {"0", "sys.argv[1]"},
      {"'a.in'", "'a' + chr(66)"},
      {"sys.argv[1]", "sys.argv[1].replace('.in', '.out')"},
      {"sys.argv[1] + '.in'", R"('D:\\gcj/my result')"},
  }));
  const std::string text =
      fmt::format("import sys\nopen({}, 'w').write(str(2 * int(open({}).read())))", output, input);
  problem.write("a.py", text);
  const std::string said = problem.judge({"a.py"}).out;
  REQUIRE_THAT(said, testing::has("; try "));
  const std::string command = "joink-judge run a.py --package problem " +
                              split_lines(said.substr(said.find("; try ") + 6)).front();
  INFO(command);
  CHECK_THAT(testing::run({"sh", "-c", command}, problem.launch()).out, testing::has("a.py: AC"));
}

TEST_CASE("no jumble of words makes a hint fail or grow long") {
  constexpr auto words = std::to_array<std::string_view>(
      {"open", "File",    "ofstream", "assign", "sprintf",   "#define", "#ifdef", "#else", "argv",
       "new",  "replace", "format",   "x",      "1",         "(",       ")",      "[",     "]",
       ",",    ".",       "+",        "%",      "=",         ":",       "-",      ";",     "\n",
       "'",    "\"",      "'w'",      "'a.in'", "'{x}$x%s'", "'>'",     "''",     "f",     "\\"});
  std::seed_seq seed{1};
  std::mt19937 random(seed);
  std::size_t longest = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (std::size_t left = random() % 40; left > 0; --left) {
      text.append(words.at(random() % words.size())).append(" ");
    }
    longest = std::max(longest, hint_for(round % 2 == 0 ? "a.py" : "a.c", text).size());
  }
  CHECK(longest > 0);
  CHECK(longest < 3000);
}

}  // namespace
}  // namespace joink::judge
