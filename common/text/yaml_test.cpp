#include "common/text/yaml.hpp"

#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

Yaml parse(const std::string& text) { return Yaml::parse(text, "a.yaml"); }

}  // namespace

TEST_CASE("a complaint about a YAML value gives its place and key") {
  const Yaml root = parse("name: x\nlimits:\n  memory: lots\n  ouput: 8\n");
  CHECK_THROWS_WITH(root.at("limits").at("memory").integer(1, 9),
                    "a.yaml:3:3: memory: expected a whole number from 1 to 9, found 'lots'");
  CHECK_THROWS_WITH(root.at("limits").allow_only({"memory", "output"}),
                    "a.yaml:4:3: unknown key 'ouput'; did you mean 'output'?");
  CHECK_THROWS_WITH(root.at("seed"), "a.yaml:1:1: the key 'seed' is missing");
  CHECK_THROWS_WITH(parse("a: 1\na: 2\n"), "a.yaml:2:1: the key 'a' is given twice");
  CHECK_THROWS_WITH(parse(", a\n"), "a.yaml:1:1: not valid YAML: a stray character");
  CHECK_THROWS_WITH(parse("a: [1\n"), has("not valid YAML"));
  CHECK_THROWS_WITH(parse("a: 1\n---\nb: 2\n"), has("a.yaml:3:1: a second document"));
}

TEST_CASE("YAML saved with a BOM or other line ends reads as a clean file does") {
  for (const std::string text : {"\xEF\xBB\xBF"
                                 "a: |\r\n  x\r\n  y\r\n",
                                 "a: |\r  x\r  y\r"}) {
    CHECK(parse(text).at("a").text() == "x\ny\n");
  }
}

TEST_CASE("YAML saved as UTF-16 reads as a clean file does, and its values keep their lines") {
  const std::u16string text = u"\uFEFFa: |\r\n  x\r\n  \u010D\r\nb: 2\r\n";
  const Yaml root = parse({reinterpret_cast<const char*>(text.data()), 2 * text.size()});
  CHECK(root.at("a").text() == "x\n\u010D\n");
  CHECK(root.at("b").where().line == 4);
}

TEST_CASE("YAML is bounded in size, nesting and aliases") {
  CHECK(parse("a: &x [1, 2]\nb: *x\n").at("b").items().size() == 2);
  CHECK_THROWS_WITH(parse(std::string(Yaml::max_bytes + 1, '#')), has("larger than the limit"));
  CHECK_THROWS_WITH(parse(std::string(99, '[') + std::string(99, ']')), has("nested more than"));
  CHECK_THROWS_WITH(parse("&a [*a]"), has("inside itself"));
  std::string bomb = "v0: &v0 [x, x]\n";
  for (int i = 1; i < 25; ++i) bomb += fmt::format("v{0}: &v{0} [*v{1}, *v{1}]\n", i, i - 1);
  CHECK_THROWS_WITH(parse(bomb), has("more than 200000 values"));
}

TEST_CASE("a written scalar reads back as the same text") {
  for (const std::string text : {"plain", "a: b # c", "two\nlines", "", "null", "- x"}) {
    CHECK(parse("key: " + yaml_scalar(text)).at("key").text() == text);
  }
}

TEST_CASE("a tab that indents YAML is named, and any other tab is allowed") {
  for (const char* text : {"a:\n\tb: 1\n", "a: 1\n\tb: 2\n", "- a:\n\t  b: 1\n", "a:\n \t- 1\n"}) {
    CHECK_THROWS_WITH(parse(text), has("a.yaml:2: this line is indented with a tab"));
  }
  CHECK(parse("a: |\n  \tx\nb:\t[1,\n\t2]\n").at("b").items().size() == 2);
  CHECK(parse("{\n\t\"a\": {\n\t\t\"b\": 1\n\t}\n}").at("a").at("b").text() == "1");
}

}  // namespace joink::testing
