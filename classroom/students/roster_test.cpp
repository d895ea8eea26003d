#include "classroom/students/roster.hpp"

#include "classroom/students/matching.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

std::vector<Student> roster_of(const std::string& text, const std::string& encoding = "UTF-8") {
  const testing::Scratch files;
  return read_roster(files.write("roster.csv", text), encoding);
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
  CHECK(matched("name\nAnn Lee\n", namesakes) == "Ann Lee1?;");
  CHECK(matched("Identifier,Full name\nParticipant 3,Ann Lee\n", {namesakes[0]}) == "Ann Lee1?;");
}

}  // namespace
}  // namespace joink::judge
