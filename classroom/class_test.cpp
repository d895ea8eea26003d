// Grades whole classes through the command line.
#include <csignal>
#include <map>
#include <thread>

#include "classroom/students/spelling.hpp"
#include "classroom/students/spreadsheet.hpp"
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "common/testing/zip.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using testing::has;
using testing::zipped;
using Files = std::vector<testing::ZipMember>;
using Row = std::map<std::string, std::string>;

constexpr const char* right = "read -r n\necho $((2 * n))\n";
constexpr const char* wrong = "read -r n\necho $((n + 2))\n";  // It passes the sample.

// The validator quotes all that it can, as careless ones do.
constexpr const char* talkative_validator = R"sh(read -r out; read -r in < "$1"; read -r ans < "$2"
[ "$out" = "$ans" ] && exit 42
echo "for $in the jury has $ans, not $out" > "$3/judgemessage.txt"
echo "Mind the 2 in the statement!" > "$3/teammessage.txt"
echo "you printed '$out' for $in, but expected $ans" >> "$3/teammessage.txt"
exit 43)sh";

class Course : public testing::Problem {
 public:
  explicit Course(
      const std::string& yaml = "name: Double\nvalidation: custom\nlimits: {time_limit: 5}\n")
      : Problem(yaml) {
    add_test("sample/1", 2);
    add_test("secret/giveaway", 31415926);
    add_test("secret/telltale", 27182818);
    write("problem/data/secret/telltale.desc", "hushhush");
    script("problem/output_validators/talkative/run", talkative_validator);
    write("config/joink/languages.yaml", R"(format: 1
languages:
  sh: {extensions: [.sh], tool: sh, compile: ["{tool}", -n, "./{entry}"], run: ["{tool}", "{folder}/{entry}"]}
  absent: {extensions: [.absent], tool: no-such-tool, run: ["{tool}", "{entry}"]}
)");
  }

  testing::Finished grade(std::vector<std::string> words) const {
    words.insert(words.begin(), {"joink-judge", "class", "--package=problem", "--csv=grades.csv"});
    return run(words, launch());
  }

  std::vector<Row> rows() const {
    const std::vector<SheetRow> sheet = rows_of(read_sheet(path("grades.csv"), "UTF-8"), ',');
    std::vector<Row> rows(sheet.size() - 1);
    for (std::size_t i = 1; i < sheet.size(); ++i) {
      for (std::size_t at = 0; at < sheet[i].cells.size(); ++at) {
        rows[i - 1][sheet[0].cells.at(at)] = sheet[i].cells[at];
      }
    }
    return rows;
  }
};

struct Person {
  std::string first;
  std::string last;
  Files files;
  std::string verdict;
  std::string file;
  std::string note;
};

std::vector<Person> untidy_class() {
  int copies = 0;
  const auto own = [&](const char* program) { return fmt::format("# {}\n{}", ++copies, program); };
  const std::string nested = zipped({{"inner.zip", zipped({{"sol.sh", own(right)}})}});
  return {
      {"Ann", "Lee", {{"sol.sh", own(right)}}, "AC", "sol.sh"},
      {"Zoe\u0308", "Mu\u0308ller", {{"lo\u0308sung.sh", own(right)}}, "AC", "lösung.sh"},
      {"José", "García-López", {{"my_1_2 final.sh", own(wrong)}}, "WA", "my_1_2 final.sh"},
      {"Seán", "O'Brien", {{"sol.sh", "if then fi (\n"}}, "CE", "sol.sh"},
      {"小明", "王", {{"SOL.SH", own(right)}}, "AC", "SOL.SH"},
      {"Jan", "van Dijk", {{"essay.pdf", "%PDF-1.4"}}, "skipped", "", "essay.pdf' is a document"},
      {"Łukasz", "Wójcik", {{"sol.cob", "DISPLAY 4."}}, "skipped", "", "no language is known"},
      {"Eve", "Empty", {{"sol.sh", ""}}, "skipped", "", "sol.sh' is empty"},
      {"Max",
       "Mac",
       {{"w.zip",
         zipped({{"w/sol.sh", own(right)}, {"__MACOSX/w/._sol.sh", "x"}, {"w/.DS_Store", "x"}})}},
       "AC",
       "w.zip/w/sol.sh"},
      {"Nell", "Nested", {{"outer.zip", nested}}, "AC", "outer.zip/inner.zip/sol.sh"},
      {"Bo", "Broken", {{"work.zip", "PK\3\4 cut short"}}, "skipped", "", "cannot be opened"},
      {"Cy", "Climber", {{"c.zip", zipped({{"../../sol.sh", right}})}}, "skipped", "", "leads out"},
      {"Lin",
       "Linker",
       {{"l.zip", zipped({{"sol.sh", "/etc/passwd", 0120777}})}},
       "skipped",
       "",
       "is a link"},
      {"Tim",
       "Twice",
       {{"v1.sh", own(right)}, {"v2.sh", own(wrong)}},
       "AC",
       "v1.sh",
       "v2.sh' (WA)"},
      {"Ed",
       "Editor",
       {{"sol.sh", own(wrong)}, {"sol.sh~", right}, {".sol.sh.swp", "x"}},
       "WA",
       "sol.sh"},
      {"Cora", "Copy", {{"mine.sh", std::string("# ours\n") + right}}, "AC", "mine.sh"},
      {"Carl", "Copy", {{"other.sh", std::string("# ours \r\n\n") + right}}, "AC", "other.sh"},
      {"Ella", "Echo", {{"sol.sh", "read -r n; echo $n; echo $n >&2"}}, "WA", "sol.sh"},
      {"Sly", "Spy", {{"sol.sh", "read -r n; echo x$n | tr 0-9 a-j"}}, "WA", "sol.sh"},
      {"Rob",
       "Crash",
       {{"sol.sh", "read -r n; echo Error $n >&2; exit $((n % 199 + 1))"}},
       "RTE",
       "sol.sh"},
      {"=SUM(1)", "Formula", {{"-2+3.sh", own(right)}}, "AC", "'-2+3.sh"},
      {"Nora", "Notepad", {{"sol.sh.txt", own(right)}}, "AC", "sol.sh.txt"},
      {"Dot",
       "Report",
       {{"sol.sh", own(right)}, {"report.docx", "PK"}},
       "AC",
       "sol.sh",
       "report.docx"},
      {"Win",
       "Dows",
       {{"w.zip", zipped({{"caf\x82\\sol.sh", own(right)}})}},
       "AC",
       "w.zip/café/sol.sh"},
      {"Abe", "Absent", {}, "missing", "", "nothing was handed in"},
  };
}

std::string place_in(const std::string& layout, const Person& person, std::size_t id,
                     const std::string& file) {
  const std::string name = person.first + " " + person.last;
  if (layout == "plain") return "class/" + name + "/" + file;
  if (layout != "canvas") {
    return fmt::format("{}_{}_assignsubmission_file{}{}", name, id, layout, file);
  }
  return fmt::format("{}_{}{}_{}_{}", name_key(person.last + person.first, Accents::Keep),
                     id % 5 == 0 ? "LATE_" : "", id, 900 + id, file);
}

void check_page(const std::string& page, const Person& person, const std::vector<Person>& people) {
  for (const char* secret : {"31415926", "62831852", "27182818", "54365636", "giveaway", "telltale",
                             "hushhush", "dbebfjcg", "chbicibi", "status 195", "status 15"}) {
    CHECK_THAT(page, !has(secret));
  }
  for (const Person& other : people) {
    if (&other != &person) CHECK_THAT(page, !has(composed(other.first + " " + other.last)));
  }
  if (person.verdict == "WA") {
    CHECK_THAT(page,
               has("Mind the 2 in the statement!") && has("you printed … for … but expected …"));
  }
  if (person.verdict == "CE") CHECK_THAT(page, has("yntax error"));
  if (person.first == "Rob") CHECK_THAT(page, has("Error 2") && has("exited with status 3"));
}

TEST_CASE("25 untidy hand-ins give 25 right rows in each layout, and feedback without secrets") {
  const std::string layout = GENERATE("/", "_/", "_", "canvas", "plain");
  const Course course;
  const std::vector<Person> people = untidy_class();
  Files download;
  std::string roster = "Last name;First name\r\n";
  for (std::size_t i = 0; i < people.size(); ++i) {
    roster += composed(people[i].last + ";" + people[i].first + "\r\n");
    for (const auto& file : people[i].files) {
      download.push_back({place_in(layout, people[i], 100 + i, file.name), file.bytes});
    }
  }
  if (layout == "plain") {
    for (const auto& file : download) course.write(file.name, file.bytes);
  } else {
    course.write("class", zipped(download));
  }
  course.write("roster.csv", roster);
  const testing::Finished finished =
      course.grade({"class", "--roster=roster.csv", "--feedback=pages", "--html=class.html"});
  CAPTURE(layout, finished.err);
  CHECK(finished.status == 1);
  CHECK_THAT(finished.out,
             has("25 students: 12 AC, 4 WA, 1 RTE, 1 CE, 6 skipped, 1 missing. 2 have"));
  std::vector<Row> rows = course.rows();
  REQUIRE(rows.size() == 25);
  for (std::size_t i = 0; i < people.size(); ++i) {
    const Person& person = people[i];
    Row& row = rows[i];
    CAPTURE(person.last);
    CHECK(row["student"] ==
          (person.last == "Formula" ? "'" : "") + composed(person.first + " " + person.last));
    CHECK(row["verdict"] == person.verdict);
    CHECK(row["score"] == (person.verdict == "AC" ? "1" : person.file.empty() ? "" : "0"));
    CHECK(row["file"] == person.file);
    CHECK_THAT(row["note"], has(person.note));
    CHECK(row["identical_to"] == (person.last != "Copy"    ? ""
                                  : person.first == "Cora" ? "Carl Copy"
                                                           : "Cora Copy"));
    CHECK(row["late"] == (layout == "canvas" && i % 5 == 0 ? "late" : ""));
    check_page(course.read("pages/" + row["feedback"]), person, people);
  }
  CHECK(course.read("grades.csv").starts_with("\xEF\xBB\xBFstudent,"));
  CHECK_THAT(course.read("class.html"), has("Zoë Müller") && has("the jury has 62831852"));
}

TEST_CASE("the latest program is the last upload, and else the last by its number") {
  const Course course;
  course.write("class.zip", zipped({{"leeann_1_20_a.sh", wrong},
                                    {"leeann_1_9_b.sh", right},
                                    {"bob/v9.sh", right},
                                    {"bob/v10.sh", wrong},
                                    {"bob/gen.sh", "echo 1"}}));
  course.grade({"class.zip", "--keep=latest"});
  CHECK(course.rows()[0]["file"] == "v10.sh");
  CHECK(course.rows()[1]["file"] == "a.sh");
  CHECK(course.grade({"class.zip", "--keep=best"}).status == 0);
}

TEST_CASE("namesakes keep their own rows and pages, and no name becomes markup or a formula") {
  const Course course;
  for (const char* folder : {"Ann Lee_1", "Ann Lee_2", "ann lee_3", "<b>x;=1+1_4", ". Sukarno_5"}) {
    course.write(fmt::format("class/{}_assignsubmission_file/sol.sh", folder), right);
  }
  fs::create_directory(course.path("class/Eve_6_assignsubmission_file"));
  course.write("class/Tess_7_assignsubmission_onlinetext/onlinetext.html", "<p>print(4)</p>");
  course.write("class/Una_8_assignsubmission_file/sol.absent", "x");
  course.write("roster.csv", "name\nAnn Lee\nAnn Lee\nAnn Lee\nEve\nTess\nUna\nSukarno\n");
  const testing::Finished finished =
      course.grade({"class", "--roster=roster.csv", "--feedback=pages", "--html=class.html"});
  CHECK(finished.status == 2);
  CHECK_THAT(finished.err, has("<b>x;=1+1: this name is not on the roster") &&
                               has("several people may have this name"));
  std::vector<Row> rows = course.rows();
  REQUIRE(rows.size() == 8);
  CHECK(rows[1]["feedback"] == "Ann Lee (2).html");
  CHECK(rows[3]["note"] == "the hand-in is empty");
  CHECK_THAT(rows[4]["note"], has("typed into the course system"));
  CHECK_THAT(rows[5]["note"], has("no-such-tool"));
  CHECK(rows[6]["verdict"] == "AC");
  CHECK(rows[7]["student"] == "<b>x;'=1+1");
  CHECK(std::distance(fs::directory_iterator(course.path("pages")), {}) == 8);
  CHECK_THAT(course.read("class.html") + course.read("pages/" + rows[7]["feedback"]), !has("<b>"));
}

TEST_CASE("each member of a group gets the group's points, by group of tests") {
  const Course course("name: Double\ntype: scoring\nvalidation: custom\nlimits: {time_limit: 5}\n");
  course.add_test("secret/easy/1", 2);
  course.write("problem/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n");
  course.write("problem/data/secret/easy/testdata.yaml", "accept_score: 30\n");
  course.write("class/Red Team_7_assignsubmission_file/sol.sh", wrong);
  course.write("roster.csv",
               "Identifier,Full name,Group\nParticipant 1,Ann Lee,Red Team\nParticipant 2,Bo "
               "Li,Red Team\nParticipant 7,Cy Fox,Blue Team\n");
  course.grade({"class", "--roster=roster.csv", "--feedback=pages"});
  std::vector<Row> rows = course.rows();
  REQUIRE(rows.size() == 3);
  CHECK(rows[0]["score"] == "30");
  CHECK(rows[1]["secret/easy"] == "30");
  CHECK(rows[1]["identical_to"].empty());
  CHECK(rows[2]["verdict"] == "missing");
  CHECK_THAT(course.read("pages/Bo Li.html"), has("Secret tests: easy") && !has("Ann"));
}

TEST_CASE("a project builds without its settings, and a stray file does not fail it") {
  const Course course;
  course.write("class/ann/src/main.c",
               "#include <stdio.h>\n#include \"Twice.h\"\nint main(void) { int n; scanf(\"%d\", "
               "&n); printf(\"%d\\n\", twice(n)); }");
  course.write("class/ann/src/twice.c", "int twice(int n) { return 2 * n; }");
  course.write("class/ann/include/twice.h", "int twice(int); /* See twice.c. */");
  course.write("class/ann/src/scratch.c", "to do");
  CHECK(course.grade({"class"}).status == 0);
}

TEST_CASE("a counterexample owes nothing to the secret tests") {
  const Course course;
  course.script("problem/input_validators/digits/run",
                "read -r n; case $n in ''|*[!0-9]*|0?*|??????????*) exit 43;; esac; exit 42");
  course.write("problem/submissions/accepted/double.sh", right);
  course.write("class/ann.sh", wrong);
  course.write("class/bob.sh", wrong);
  course.write("class/cy.sh", "echo $0 >&2; exit 1");
  course.write("class/di.sh", "echo $0 >&2; exit 1");
  course.grade({"class", "--feedback=pages", "--counterexample=command"});
  CHECK_THAT(course.read("pages/ann.html"), has("joink-stress find ./ann.sh --package=problem"));
  const testing::Finished finished =
      course.grade({"class", "--feedback=pages", "--counterexample=find"});
  CAPTURE(finished.err);
  CHECK_THAT(course.read("pages/ann.html"),
             has("input:\n  0\n") && !has("/tmp") && !has("31415926"));
  CHECK_THAT(course.read("pages/bob.html"), has("input:\n  0\n"));
  CHECK_THAT(course.read("pages/di.html"), has("input:\n  0\n") && !has("cy.sh"));
}

TEST_CASE("a shell script is a program without a languages file too") {
  const Course course;
  fs::remove(course.path("config/joink/languages.yaml"));
  course.write("class/ann.sh", right);
  CHECK_THAT(course.grade({"class"}).out, has("ann: AC"));
}

TEST_CASE("a page gives advice from the samples alone") {
  const Course course;
  course.write("class/ann.sh", std::string(right) + "exit 1");
  course.write("class/bob.sh", std::string(right) + "[ $n = 2 ]");
  CHECK_THAT(course.grade({"class", "--feedback=pages", "--counterexample=find"}).err,
             has("the package has no input validator"));
  CHECK_THAT(course.rows()[0]["note"], has("must end with status 0"));
  CHECK_THAT(course.read("pages/ann.html"), has("must end with status 0"));
  CHECK_THAT(course.read("pages/bob.html"), !has("must end with status 0"));
}

TEST_CASE("no report replaces the roster, and no page lands among the hand-ins") {
  const Course course;
  course.write("class/ann.sh", right);
  CHECK_THAT(course.grade({"class/", "--feedback=class/ann"}).err, has("outside the hand-ins"));
  CHECK_THAT(course.grade({"class/ann.sh"}).err, has("expected a folder or a zip"));
  course.write("grades.csv", "name\nAnn\n");
  CHECK_THAT(course.grade({"class", "--roster=./grades.csv"}).err, has("name the same file"));
  CHECK(course.read("grades.csv") == "name\nAnn\n");
}

TEST_CASE("a gradebook is replaced only while it is as it was written") {
  const Course course;
  course.write("class/ann.sh", wrong);
  CHECK(course.grade({"class"}).status == 1);
  course.write("class/ann.sh", right);
  CHECK(course.grade({"class"}).status == 0);
  const std::string edited = course.read("grades.csv") + "bo,0.75\r\n";
  course.write("grades.csv", edited);
  const testing::Finished refused = course.grade({"class"});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, has("it may hold your edits"));
  CHECK(course.read("grades.csv") == edited);
}

TEST_CASE("an interrupt keeps the finished grades, and gives no score to the rest") {
  const Course course;
  course.write("class/ann.sh", right);
  // Only without the sandbox can it tell the test how far the judge has come.
  course.write("class/zoe/a.sh", wrong);
  course.write("class/zoe/b.sh", "touch " + course.path("here") + "; sleep 999");
  testing::Child judge(
      split_words("joink-judge class class --package problem --csv grades.csv --jobs 1 "
                  "--time-limit 600 --no-sandbox"),
      course.launch());
  for (int tick = 0; tick < 6000 && !fs::exists(course.path("here")); ++tick) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  kill(judge.pid(), SIGTERM);
  const testing::Finished ended = judge.wait();
  CHECK(ended.status == 128 + SIGTERM);
  CHECK_THAT(ended.out, has("PARTIAL") && has("ann: AC"));
  std::vector<Row> rows = course.rows();
  REQUIRE(rows.size() == 2);
  CHECK(rows[0]["score"] == "1");
  CHECK(rows[1]["score"].empty());
  CHECK_THAT(rows[1]["note"], has("interrupted"));
}

TEST_CASE("without the sandbox, a page shows nothing that the program printed") {
  const Course course;
  course.write("class/ann.sh",
               "cat " + course.path("problem/data/secret/giveaway.in") + " | tee /dev/stderr");
  CHECK(course.grade({"class", "--feedback=pages", "--no-sandbox"}).status == 1);
  CHECK_THAT(course.read("pages/ann.html"), has("sample/1") && !has("31415926"));
}

}  // namespace
}  // namespace joink::judge
