#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

std::vector<std::string> programs() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(build_path("bin"))) {
    names.push_back(entry.path().filename());
  }
  REQUIRE(names.size() >= 4);
  return names;
}

// What bash offers for the last of `words`.
std::string completions(const std::string& program, const std::string& words) {
  return run({"bash", "-c",
              R"(source <("$0" --help=bash); COMP_WORDS=("$0" $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                 "_${0/-/_}" "$0" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")",
              program, words})
      .out;
}

}  // namespace

TEST_CASE("every program has help with examples, a version and a man page") {
  for (const std::string& program : programs()) {
    const Finished help = run({program, "--help"});
    CHECK(help.status == 0);
    CHECK_THAT(help.out, has("Usage: " + program) && has("Examples:"));
    CHECK(run({program, "--version"}).out == program + " " JOINK_VERSION "\n");
    CHECK(run({program, "--help=man"}).out.starts_with(".TH " + program));
  }
}

TEST_CASE("a wrong command line is named, with a guess at what was meant") {
  for (const auto& [words, message] :
       {std::pair{"--rotaton cw", "unknown option '--rotaton'; did you mean '--rotation'?"},
        {"--rot cw", "unknown option '--rot'"},
        {"--rotation up", "--rotation: expected cw, ccw or either, found 'up'"},
        {"--method fast --method literal", "--method is given more than once"},
        {"--explain 1x", "--explain: expected a whole number"},
        {"a.in b.in", "unexpected argument 'b.in'"}}) {
    const Finished result = run(split_words(std::string("joink-solve ") + words));
    CHECK(result.status == 2);
    CHECK_THAT(result.err, has(message) && has("Try 'joink-solve --help'"));
  }
}

TEST_CASE("bash completes commands, options and their choices") {
  CHECK(completions("joink-solve", "--ro") == "--rotation\n");
  CHECK(completions("joink-solve", "--rotation c") == "cw ccw\n");
  CHECK(completions("joink-judge", "ver") == "verify\n");
  CHECK(completions("joink-judge", "run a.cpp --jun") == "--junit\n");
}

}  // namespace joink::testing
