#include "recipe/data_rules.hpp"

#include "common/testing/testing.hpp"

namespace joink::recipe {
namespace {

using testing::has;
using Texts = std::vector<std::string>;

DataRules rules_of(const std::string& text, judge::Warnings& warnings) {
  return read_data_rules(Yaml::parse(text, "g.yaml"), {.constants = {{"most", "99"}}}, warnings);
}

DataRules rules_of(const std::string& text) {
  judge::Warnings warnings;
  DataRules rules = rules_of(text, warnings);
  CHECK(warnings.empty());
  return rules;
}

Texts names_of(const std::string& text) {
  Texts names;
  for (const TestRule& test : rules_of(text).tests) {
    names.push_back(test.name + (test.original.empty() ? "" : " -> " + test.original));
  }
  return names;
}

std::string secret(const std::string& members) { return "data: {secret: {data: " + members + "}}"; }

TEST_CASE("tests are numbered through the whole file, and folders within their parent") {
  CHECK(names_of(R"(
data:
  secret:
    data:
      later: {data: [{last: g}]}
      early:
        data:
          - big: {generate: 'g {count}', count: -1..=1}
          - inner: {data: [{~: g}]}
          - '': {generate: 'g {count}', count: [5, 100]}
          - named: {data: {same: {generate: g, count: 2}}}
  sample:
    data: [{'': g}, {'': {in: x, count: 2}}]
)") == Texts{"sample/01", "sample/02-1", "sample/03-2 -> sample/02-1", "secret/early/04-big--1",
             "secret/early/05-big-00", "secret/early/06-big-01", "secret/early/1-inner/07",
             "secret/early/08-5", "secret/early/09-100", "secret/early/2-named/same-1",
             "secret/early/2-named/same-2 -> secret/early/2-named/same-1", "secret/later/10-last"});
}

// BAPCtools 2026.7.0 gives these seeds.
TEST_CASE("a seed comes from the salt, the count and the command") {
  const DataRules rules = rules_of(secret(R"([{a: ' stdout.py {seed} '},
      {b: {generate: 'stdout.py {seed:42}', random_salt: bob}},
      {c: {generate: 'stdout.py {seed} {count}', count: 2}}])"));
  std::vector<std::uint32_t> seeds;
  seeds.reserve(rules.tests.size());
  for (const TestRule& test : rules.tests) seeds.push_back(test.seed);
  CHECK(seeds == std::vector<std::uint32_t>{162981470, 593058468, 256329547, 1581952888});
}

TEST_CASE("a command is cut as a shell would, and has its constants and its seed filled in") {
  const DataRules rules = rules_of(R"(
data:
  secret:
    data:
      a: |
        g '' 'a\b' "c\"\d" e\ f
        {{most}} s={seed:12} {name}.in
)");
  CHECK(rules.tests.at(0).command->arguments_for(7, "t") ==
        Texts{"", "a\\b", "c\"\\d", "e f", "99", "s=7", "t.in"});
}

TEST_CASE("a folder includes earlier tests by their keys, and each only once") {
  CHECK(names_of(R"(
data:
  sample: {data: {one: g}}
  secret:
    data:
      - small: {include: [one], data: [{two: g}]}
      - large: {include: [small, sample]}
)") == Texts{"sample/one", "secret/1-small/1-two", "secret/1-small/one -> sample/one",
             "secret/2-large/1-two -> secret/1-small/1-two", "secret/2-large/one -> sample/one"});
}

TEST_CASE("settings pass down, and those of a group keep its arguments as strings") {
  const DataRules rules = rules_of(R"(
solution: /a.py
retries: 3
test_group.yaml: &shared {output_validator_args: [float_tolerance, 1e-6]}
data:
  secret:
    solution:
    testdata.yaml: {<<: *shared, max_score: 40}
    data: {x: {in: '', solution: /b.py}, y: {ans: '1', copy: hand/y}}
)");
  CHECK(rules.group_files.at("secret/testdata.yaml") ==
        "max_score: 40\noutput_validator_args: [\"float_tolerance\", \"1e-6\"]\n");
  CHECK(rules.tests.at(0).settings.solution == "b.py");
  CHECK(rules.tests.at(0).texts.at(".in").empty());
  CHECK(rules.tests.at(1).settings.solution == "");
  CHECK(rules.tests.at(1).settings.retries == 3);
  CHECK(rules.tests.at(1).texts.at(".ans") == "1\n");
  CHECK(rules.tests.at(1).copy == "generators/hand/y");
}

TEST_CASE("the spellings of earlier versions are read") {
  const DataRules rules = rules_of(R"(
version: 2024-11
data:
  invalid_inputs: {data: {empty: {in: ''}}}
  secret: {type: directory, data: {a: {input: g 1}, b: hand/b.in, c: }}
)");
  CHECK(rules.tests.at(0).command->text == "g 1");
  CHECK(rules.tests.at(1).copy == "generators/hand/b");
  CHECK_FALSE(rules.tests.at(2).has_source());
  CHECK(rules.tests.at(3).name == "invalid_inputs/empty");
}

TEST_CASE("a key that is not supported is named") {
  judge::Warnings warnings;
  rules_of(
      "visualizer: /v.py\ndata:\n  secrets:\n  secret:\n    data:\n"
      "      a: {generate: g, match: x}\n      b: {generat: g}\n",
      warnings);
  REQUIRE(warnings.size() == 4);
  CHECK_THAT(warnings[0], has("g.yaml:1:1: the key 'visualizer' is not supported"));
  CHECK_THAT(warnings[1], has("'secrets' is ignored") && has("did you mean 'secret'?"));
  CHECK_THAT(warnings[2], has("g.yaml:6:24: the key 'match' is not supported"));
  CHECK_THAT(warnings[3], has("'generat' is not supported") && has("did you mean 'generate'?"));
}

TEST_CASE("a mistake in generators.yaml is refused, with its place") {
  const auto [text, complaint] = GENERATE(table<std::string, std::string>({
      {secret("{../a: g}"), "'../a' cannot name a test"},
      {secret("{'': g}"), "may have no name"},
      {secret("[{a: g, count: 2}]"), "indented further"},
      {secret("{a: {generate: g, count: 0}}"), "count: expected a number"},
      {secret("{a: {generate: g, count: 1..=999999999999}}"), "for 1 to 1000 tests"},
      {secret("{a: {generate: g, count: [1, 1]}}"), "given twice"},
      {secret("{a: {generate: g, count: 1}, a-1: g}"), "two tests would have the name"},
      {secret("{a: g 'x}"), "ends inside quotes"},
      {secret("{a: /bin/ls}"), "starts in generators/"},
      {secret("{a: {include: [b]}, b: g}"), "no earlier test or folder"},
      {secret("[{a: g}, {a: g}, {b: {include: [a]}}]"), "several tests or folders"},
      {"solution: a.py", "a path from the package's root"},
  }));
  CHECK_THROWS_WITH(rules_of(text), has("g.yaml:1:") && has(complaint));
}

}  // namespace
}  // namespace joink::recipe
