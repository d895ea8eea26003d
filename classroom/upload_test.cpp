// Takes classes from the course system's download to what its importers read.
#include <map>

#include "classroom/hand_ins/listing.hpp"
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "common/testing/zip.hpp"

namespace joink::judge {
namespace {

using testing::has;

constexpr const char* doubles = "read -r n; echo $((2 * n))";
constexpr const char* adds_two = "read -r n; echo $((n + 2))";

// It has three secret tests, of which `adds_two` passes one.
class Exercise : public testing::Problem {
 public:
  Exercise()
      : Problem(
            "problem_format_version: 2025-09\nname: Double\ntype: scoring\nlimits: {time_limit: "
            "5}\n") {
    add_test("secret/1", 2);
    add_test("secret/2", 40404);
    add_test("secret/3", 5);
  }

  testing::Finished grade(const std::vector<testing::ZipMember>& download,
                          const std::string& roster, const std::string& options) const {
    write("class.zip", testing::zipped(download));
    write("roster.csv", roster);
    return run(
        split_words("joink-judge class class.zip --package problem --roster roster.csv " + options),
        launch());
  }

  // Moodle takes the number between a name's first two underscores, and then wants a plugin.
  std::map<std::string, std::string> pages_by_participant() const {
    std::map<std::string, std::string> pages;
    for (const HandedFile& file : list_zip_file(path("pages.zip"))) {
      const std::vector<std::string> parts = split_lines(replace_all(file.path, "_", "\n"));
      if (parts.size() < 5 || parts[2] != "assignsubmission" || parts[3] != "file") continue;
      pages[parts[1]] = file.read();
    }
    return pages;
  }
};

std::string german_worksheet(const std::vector<std::string>& grades) {
  return fmt::format(
      "\uFEFFID,\"Vollständiger Name\",Status,Bewertung,Bestwertung,\"Bewertung kann geändert "
      "werden\",\"Zuletzt geändert (Bewertung)\",\"Feedback als Kommentar\"\r\n"
      "Teilnehmer/in12,\"Ann Lee\",\"Abgegeben - 2 Stunden später\",{},\"7,50\",Ja,-,\r\n"
      "Teilnehmer/in11,\"Ann Lee\",Abgegeben,{},\"7,50\",Ja,-,\" Gut,\n \"\"so\"\"\"\r\n"
      "Teilnehmer/in13,\"Cy_2 Fox\",Abgegeben,{},\"7,50\",Ja,-,=1\r\n"
      "Teilnehmer/in14,\"Dee Roy\",\"Keine Abgabe - 3 Tage überfällig\",,\"7,50\",Ja,-,\r\n",
      grades[0], grades[1], grades[2]);
}

TEST_CASE("a Moodle class goes from its download to its worksheet and its feedback files") {
  const Exercise exercise;
  const testing::Finished finished =
      exercise.grade({{"Ann Lee_11_assignsubmission_file/a.sh", doubles},
                      {"Ann Lee_12_assignsubmission_file/b.sh", adds_two},
                      {"Cy 2 Fox_13_assignsubmission_file/c.py", "print 4"},
                      {"Team_14_assignsubmission_file/d.sh", doubles}},
                     german_worksheet({"", "\"1,00\"", ""}),
                     "--upload up.csv --feedback pages.zip --html class.html");
  CAPTURE(finished.err);
  CHECK(finished.status == 1);
  CHECK(exercise.read("up.csv") == german_worksheet({"\"2,50\"", "\"7,50\"", "\"0,00\""}));
  CHECK_THAT(finished.out, has("b.sh, late") && has("a.sh\n") && has("Dee Roy: missing\n"));
  CHECK_THAT(finished.err, has("changes 1 grade"));
  auto pages = exercise.pages_by_participant();
  CHECK(pages.size() == 4);
  CHECK_THAT(pages["11"], has("a.sh"));
  CHECK_THAT(pages["12"], has("b.sh") && !has("40404"));
  CHECK_THAT(pages["13"], has("Compile error"));
  CHECK_THAT(pages["14"], has("Nothing was handed in"));
  CHECK_THAT(exercise.read("class.html"), has("banner WA") && has("failed by 1 of 3"));
}

TEST_CASE("each member of a Moodle group gets the group's grade and a page") {
  const Exercise exercise;
  const auto worksheet = [](const char* grade) {
    return fmt::format(
        "Identifiant,Nom complet,Statut,Équipe,Note,Note maximale,Modifiable\n"
        "Participant1,Ann Lee,Remis,Rouge,{0},20,Oui\nParticipant2,Bo Li,Remis,Rouge,{0},20,Oui\n"
        "Participant7,Cy Fox,Rien,Bleu,,20,Oui",
        grade);
  };
  exercise.grade({{"Rouge_7_assignsubmission_file/a.sh", adds_two}}, worksheet(""),
                 "--upload up.csv --feedback pages.zip --show-secret-tests");
  CHECK(exercise.read("up.csv") == worksheet("6.67"));
  auto pages = exercise.pages_by_participant();
  CHECK_THAT(pages["2"], has("Bo Li") && has("40404") && has("80808"));
  CHECK_THAT(pages["7"], has("Nothing was handed in"));
}

TEST_CASE("an earlier worksheet gives no upload, and its numbers name no page") {
  const Exercise exercise;
  const auto grade = [&](const char* options) {
    return exercise.grade({{"Dee Roy_11_assignsubmission_file/a.sh", doubles}},
                          german_worksheet({"", "", ""}), options);
  };
  CHECK_THAT(grade("--upload up.csv").err, has("the worksheet of another assignment"));
  CHECK(!std::filesystem::exists(exercise.path("up.csv")));
  grade("--feedback pages.zip");
  auto pages = exercise.pages_by_participant();
  CHECK(pages.size() == 1);
  CHECK_THAT(pages["11"], has("Dee Roy"));
}

TEST_CASE("a Canvas class goes from its download to one column of its gradebook") {
  const auto gradebook = [](const char* ann, const char* bo) {
    return fmt::format(
        "Student,ID,SIS User ID,SIS Login ID,Section,Sum (70),Sum 2 (71),Current Score\n"
        ",,,,,Manual Posting,,\n    Points Possible,,,,,5.00,\"1,500.00\",(read only)\n"
        "\"Lee, Ann\",12,007,ann,A,4.00,{},80\n\"Li, Bo\",13,008,bo,A,,{},\n"
        "\"Fox, Cy\",14,009,cy,A,,EX,\n\"Roy, Dee Ann\",15,010,dee,A,1.00,,20\n"
        "\"Student, Test\",99,,f00,A,,,\n",
        ann, bo);
  };
  const Exercise exercise;
  const auto grade = [&](const std::string& options) {
    return exercise.grade({{"leeann_12_345_a.sh", doubles},
                           {"team_7_LATE_13_346_b.sh", adds_two},
                           {"foxcy_14_347_c.sh", doubles},
                           {"hw_dee_roy.sh", doubles}},
                          gradebook("", ""), "--upload up.csv " + options);
  };
  CHECK_THAT(grade("").err, has("--assignment must name") && has("'Sum (70)' or 'Sum 2 (71)'"));
  CHECK_THAT(grade("--assignment 71").err,
             has("Roy, Dee Ann: no grade is uploaded") && has("'team_7' has this student's id"));
  CHECK(exercise.read("up.csv") == gradebook("1500.00", "500.00"));
  exercise.write("up.csv", "edited");
  CHECK_THAT(grade("--assignment 71").err, has("it may hold your edits"));
}

TEST_CASE("near misses are counted, and accepted on request") {
  const Exercise exercise;
  const auto grade = [&](const char* options) {
    return exercise.grade({{"ann.sh", std::string("printf 'Enter 1 number: '; ") + doubles},
                           {"bo.sh", doubles + std::string("; echo Press Enter; read -r key")},
                           {"cy.sh", std::string("echo Enter n:; ") + adds_two}},
                          "ann\nbo\ncy\n", options);
  };
  CHECK_THAT(grade("").out, has("2 WA, 1 RTE. 2 programs fail only by") && has("--lenient"));
  CHECK_THAT(grade("--lenient").out, has("2 AC, 1 WA.\n"));
}

TEST_CASE("a login from Blackboard, and a name in a code page, find their students") {
  const Exercise exercise;
  const std::string stem = "Week_3_a_lee_attempt_2026-03-0";
  const auto grade = [&](const char* options) {
    return exercise.grade({{stem + "1-10-00-00_a.sh", doubles},
                           {stem + "2-10-00-00_a.sh", adds_two},
                           {stem + "2-10-00-00.txt", "Name: Ann Lee"},
                           {"\x8E\xAB\xA5\xA3.sh", doubles}},
                          "name,username\nAnn Lee,a_lee\nОлег,o\n", options);
  };
  CHECK_THAT(grade("").err, has("--name-encoding"));
  CHECK_THAT(grade("--name-encoding cp866 --keep latest").out,
             has("Ann Lee: WA") && has("Олег: AC") && has("2 students"));
}

}  // namespace
}  // namespace joink::judge
