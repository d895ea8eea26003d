#include "recipe/generators_yaml.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/package/load.hpp"
#include "recipe/yaml_append.hpp"

namespace joink::recipe {
namespace {

using testing::has;
using Words = std::vector<std::string>;

TEST_CASE("the commands of generators.yaml are read from maps and lists at any depth") {
  const testing::Problem files;
  files.write("problem/generators/main.py", "import part");
  files.write("problem/generators/lib/part.py", "");
  files.write("problem/generators/tree.py", "");
  files.write("problem/generators/generators.yaml", R"(
generators: {joined: [main.py, lib/part.py]}
data:
  sample: {data: {one: {in: "1\n"}}}
  invalid_input: {data: {bad: bad.py}}
  secret:
    data:
      - plain: tree.py 5 'two words' {seed:3}
      - again: tree.py 5 'two words' {seed:4}
      - group: {data: {inner: {generate: "joined --n={count} {name}", count: 3}}}
)");
  const std::vector<GeneratorCommand> commands =
      read_generator_commands(judge::open_package(files.path("problem")));
  REQUIRE(commands.size() == 2);
  CHECK(commands[0].program.path.filename() == "tree.py");
  CHECK(commands[0].arguments_for(77, "t") == Words{"5", "two words", "77"});
  CHECK((commands[1].program.entry == "main.py" && commands[1].program.files.contains("part.py")));
  CHECK(commands[1].arguments_for(77, "t") == Words{"--n=1", "t"});
  CHECK((commands[0].uses_seed() && !commands[1].uses_seed()));
}

TEST_CASE("an entry is appended to a list or a map, and the rest of the file stays as it was") {
  const auto appended = [](const std::string& text, const std::string& entry) {
    return with_entry_appended(text, Yaml::parse(text, "a.yaml").at("data"), entry);
  };
  CHECK(appended("data:\n- a: |\n    #.\n\n# Next.\nother: 1\n", "- b: 2") ==
        "data:\n- a: |\n    #.\n- b: 2\n\n# Next.\nother: 1\n");
  CHECK(appended("data:\r\n    a: 1\r\n", "b:\n  c: 2") ==
        "data:\r\n    a: 1\r\n    b:\r\n      c: 2\r\n");
  CHECK(appended("data:\nother: 1\n", "b: 2") == "data:\n  b: 2\nother: 1\n");
  CHECK_THROWS_WITH(appended("data: [a]\n", "- b"),
                    has("a.yaml:1:1: to adopt a test, write this list"));
}

}  // namespace
}  // namespace joink::recipe
