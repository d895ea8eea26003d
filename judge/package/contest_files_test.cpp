#include "judge/package/contest_files.hpp"

#include "common/testing/testing.hpp"
#include "judge/options/find_packages.hpp"

namespace joink::judge {

TEST_CASE("a contest's packages come in the order of its files, in each tool's words") {
  const auto [file, text] = GENERATE(table<std::string, std::string>({
      {"problems.yaml", "- {id: c}\n- {id: a}\n- {id: gone}\n"},
      {"problems.yaml", "problems: [{short-name: c, letter: A}, {short-name: a}, {id: gone}]\n"},
      {"contest.yaml", "tasks: [c, a, gone]\n"},
      {"contest.yaml", "problems: [{id: a}, {id: c}, {id: gone}]\norder: BAC\n"},
  }));
  const testing::Scratch folder;
  for (const std::string name : {"a", "b", "c"}) folder.write(name + "/problem.yaml", "");
  folder.write(file, text);
  Warnings warnings;
  CHECK(find_packages({folder.path()}, warnings) ==
        std::vector<std::string>{folder.path("c"), folder.path("a"), folder.path("b")});
  CHECK_THAT(warnings.at(0), testing::has("lists 'gone', which is not here"));
}

TEST_CASE("what is wrong in problems.yaml is refused at its line") {
  const testing::Scratch folder;
  folder.write("problems.yaml", "- {id: a}\n- {id: b, label: A}\n");
  CHECK_THROWS_WITH(read_contest_files(folder.path()), testing::has("problems.yaml:2"));
  folder.write("problems.yaml", "- {id: a, rgb: red}\n");
  CHECK_THROWS_WITH(read_contest_files(folder.path()), testing::has("expected a colour"));
  CHECK(label_at(27) == "AB");
}

}  // namespace joink::judge
