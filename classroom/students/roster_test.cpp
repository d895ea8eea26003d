#include "classroom/students/roster.hpp"

#include <cmath>

#include "classroom/students/course_export.hpp"
#include "classroom/students/matching.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

std::vector<Student> roster_of(const std::string& text, const std::string& encoding = "UTF-8") {
  const testing::Scratch files;
  return read_roster(files.write("roster.csv", text), encoding).students;
}

// Gives the names of the senders that each student gets, with a mark after a match that is unsure.
std::string matched(const std::string& roster, const std::vector<std::string>& files) {
  std::vector<Sender> senders;
  senders.reserve(files.size());
  for (const std::string& file : files) {
    senders.push_back(course_label(file).value_or(plain_label(file, true)).sender);
  }
  std::string text;
  for (const Match& match : match_senders(roster_of(roster), senders)) {
    for (const std::size_t sender : match.senders) {
      text += senders[sender].name + senders[sender].id;
    }
    text += match.kind == MatchKind::Sure ? ";" : "?;";
  }
  return text;
}

TEST_CASE("a roster is read as spreadsheets and course systems save it") {
  const std::string text = GENERATE(
      "Zoë Lee\nBo Li\n", "Lee, Zoë\r\nLi, Bo", "name\rLee, Zoë\rLi, Bo\r",
      "\xEF\xBB\xBFsep=;\nClass "
      "4b;;\n\n\"Vorname\";\"Name\";Note\nZoe\u0308\u00A0;Lee;1,3\n;;\n Bo;Li\n",
      "First name\tSurname\tID number\nZoë\tLee\t1\nBo\tLi\t2\nBo\tLi\t2\n-\t-\t\nTotal\t\t2\n",
      "Student,ID,SIS Login ID\n    Points Possible,,\n\"Lee, Zoë\",1,z\n\"Li, "
      "Bo\",2,b\n\"Student, Test\",3,f\n");
  CHECK(matched(text, {"Bo Li", "Zoë Lee"}) == "Zoë Lee;Bo Li;");
}

TEST_CASE("a roster that is unclear is refused, with its line and the remedy") {
  CHECK_THROWS_WITH(roster_of("name\nZo\xEB Lee\n"),
                    has("roster.csv:2: 'Zo\\xEB'") && has("--roster-encoding"));
  CHECK(roster_of("name\nZo\xEB Lee\n", "windows-1252").at(0).name == "Zoë Lee");
  CHECK_THROWS_WITH(roster_of("Ann Lee,4b\n"), has("roster.csv:1: it is unclear which column"));
  CHECK_THROWS_WITH(roster_of(std::string("PK\3\4\0", 5)), has("save the sheet as"));
  CHECK_THROWS_WITH(roster_of("name,id\nLee, Ann,1\n"),
                    has("roster.csv:2: this row has more cells"));
  CHECK_THROWS_WITH(roster_of("name\n\n\"Ann\nBo\n"), has("roster.csv:3: a quotation mark"));
  CHECK_THROWS_WITH(roster_of("name\n"), has("no students"));
}

TEST_CASE("a name is matched however it is spelt") {
  CHECK(matched("name\nJan van Dijk\nŁukasz Weiß\nSeán O’Brien\n",
                {"lukasz_weiss", "OBrien, Sean", "vandijkjan_1_2_a.py"}) ==
        "vandijkjan1;lukasz_weiss;OBrien, Sean;");
  CHECK(matched("name,email,id\nAnn Lee,al@x.edu,\nBo Li,,s77\n", {"S77", "al"}) == "al;S77;");
  CHECK(matched("name\nAnn Marie Lee\nBo Li\n", {"hw1_ann_lee", "Bob Li"}) == "hw1_ann_lee?;;");
  CHECK(matched("name\nAnn Lee\nBo Li\n", {"Ann Lee & Li, Bo"}) ==
        "Ann Lee & Li, Bo?;Ann Lee & Li, Bo?;");
  CHECK(matched("name\nAnn Lee\nAnn Lee\n", {"hw1_ann_lee"}) == ";;");
}

TEST_CASE("no student gets another's hand-in") {
  CHECK(matched("name\nJosé Ruiz\nJose Ruiz\nLi Wei\nWei Li\n", {"Jose Ruiz", "liwei_1_2_a.py"}) ==
        ";Jose Ruiz;;liwei1;");
  const std::vector<std::string> namesakes = {"Ann Lee_1_assignsubmission_file",
                                              "Ann Lee_2_assignsubmission_file"};
  CHECK(matched("Identifier,Full name\nParticipant 2,Ann Lee\nParticipant 1,Ann Lee\n",
                namesakes) == "Ann Lee2;Ann Lee1;");
  CHECK(matched("id,name\n2,Ann Lee\n1,Bo Li\n", namesakes) == "Ann Lee2;;");
  CHECK(matched("Student,ID,SIS Login ID\nAnn Lee,2.0,a\nAnn Lee,1.0,b\n", {"leeann_1_5_a.py"}) ==
        ";leeann1;");
  CHECK(matched("name\nAnn Lee\n", namesakes) == "Ann Lee1?;");
  CHECK(matched("Identifier,Full name\nParticipant 3,Ann Lee\nParticipant 4,Bo Li\n",
                {namesakes[0], "Bo Li_4_assignsubmission_file"}) == "Ann Lee1?;Bo Li4;");
}

TEST_CASE("Moodle's worksheet is known in any language, and its numbers count only for its names") {
  const std::string worksheet =
      "Идентификатор,Полное имя,Почта,Статус\nУчастник2,Ann Lee,a@x.ru,Нет\nУчастник1,Bo "
      "Li,b@x.ru,Да\n";
  CHECK(roster_of("login,name,a,b\nbob,Bo,1,2\njsmith1,Jo,1,2\n").size() == 2);
  CHECK(roster_of(worksheet).at(1).email == "b@x.ru");
  CHECK(matched(worksheet, {"Ann Lee_1_assignsubmission_file", "Bo Li_2_assignsubmission_file"}) ==
        "Ann Lee1;Bo Li2;");
  CHECK(matched(worksheet, {"Team Red_2_assignsubmission_file", "Bo Wu_1_assignsubmission_file"}) ==
        ";Bo Wu1?;");
  CHECK(matched("Identifier,Status\nParticipant 2,Submitted\nParticipant 1,Submitted\n",
                {"Participant_1_assignsubmission_file"}) == ";Participant1;");
}

TEST_CASE("a worksheet's status tells of lateness, and not of an extension") {
  CHECK(says_late("Submitted for grading - 2 hours 3 mins late - Graded"));
  CHECK(says_late("Zur Bewertung abgegeben - Verlängerung bis 3. März 2026, 10:00 - 1 Tag später"));
  CHECK(!says_late("Submitted for grading - Extension granted until: 3 March 2026, 10:00 AM"));
  CHECK(!says_late("Submitted for grading - Graded"));
  CHECK(roster_of("N°,Nom,Statut,Note\nParticipant1,Ann Lee,Remis – 2\u00A0jours de retard,\n")
            .at(0)
            .late);
}

TEST_CASE("the grades of a worksheet go to their column, wherever a spreadsheet has moved it") {
  const auto filled = [](const std::string& text, const std::optional<std::string>& assignment) {
    const testing::Scratch files;
    const Roster roster = read_roster(files.write("roster.csv", text), "UTF-8");
    const GradeColumn column = grade_column(roster.sheet, roster.system, assignment);
    CHECK(roster.students.at(0).course_id == "7");
    return with_numbers(roster.sheet, column.index,
                        {{0, std::to_string(std::lround(column.most))}});
  };
  CHECK(filled("Grade,ID number,Maximum grade,Identifier\n\"1\",55,20,Participant 7\n", {}) ==
        "Grade,ID number,Maximum grade,Identifier\n20,55,20,Participant 7\n");
  const std::string moved = "ID,Name,Gruppe,Bestwertung,Bewertung\nTeilnehmer/in7,Ann,,20,";
  CHECK_THROWS_WITH(filled(moved, {}), has("--assignment must give its heading"));
  CHECK(filled(moved, "bewertung") == moved + "20");
}

TEST_CASE("a gradebook gets back the order and the headings that Canvas imports") {
  const testing::Scratch files;
  const Roster roster =
      read_roster(files.write("roster.csv",
                              "sum (70),sis user id,section,id,student\n5,,,,Points Possible\n"
                              "EX,007,\"A,  B\",12,\"Lee, Ann\"\n"),
                  "UTF-8");
  CHECK(roster.students.at(0).course_id == "12");
  CHECK(grade_column(roster.sheet, roster.system, "Sum").index == 4);
  CHECK(roster.sheet.text ==
        "Student,ID,SIS User ID,Section,sum (70)\nPoints Possible,,,,5\n"
        "\"Lee, Ann\",12,007,\"A,  B\",EX\n");
}

TEST_CASE("a group's hand-in goes to its own members, or else to nobody") {
  const std::string roster = "name,group\nAnn,Team 1.11\nBo,Team 11.1\nCy,\"C, C++\"\nDee,C++\n";
  CHECK(matched(roster, {"Team 11.1_8_assignsubmission_file", "C++_9_assignsubmission_file"}) ==
        ";Team 11.18?;C++9?;C++9?;");
  CHECK(matched(roster, {"team1_11", "C", "C++"}) == "team1_11?;;?;C++?;");
  CHECK(matched(roster, {"team111_1_2_a.py"}) == ";;;;");
  CHECK(matched("name,canvas_user_id,group_name\nAnn,1,Team 1.11\nBo,2,Team 11.1\nCy,3,Team 11.1\n",
                {"team111_2_9_a.py"}) == ";team1112?;team1112?;");
}

}  // namespace
}  // namespace joink::judge
