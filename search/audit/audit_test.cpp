#include <numeric>

#include <fmt/ranges.h>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::search {
namespace {

using testing::has;

// The validator's constraints stand in a script, where the audit cannot read them.
constexpr const char* strict_shell = R"sh(
fail() { exit 43; }
within() { case $2 in *[!0-9]* | 0?* | '' | ???????????*) fail ;; esac; [ $1 -le $2 ] && [ $2 -le $3 ] || fail; }
pair() { IFS= read -r line || fail; a=${line%% *} b=${line#* }; }
)sh";

class Audited : public testing::Problem {
 public:
  explicit Audited(const std::string& type = "pass-fail")
      : Problem("{problem_format_version: 2025-09, limits: {time_limit: 60}, type: " + type + "}") {
    script("problem/submissions/accepted/one", "echo 1");
  }

  void add_input(const std::string& name, const std::string& input) const {
    add_test(name, input, "1");
  }
  void validator(const std::string& body) const {
    script("problem/input_validators/strict/run",
           strict_shell + body + "\nread -r more && fail; exit 42");
  }
  void output_validator(const std::string& body) const {
    script("problem/output_validator/run", body);
  }
  std::string warnings() const { return verify().err; }
};

// Returns "n k", and then n rows, in which the first numbers rise from 1 to 10000.
std::string rising_rows(int n, int k) {
  std::string input = fmt::format("{} {}", n, k);
  for (int i = 0; i < n; ++i) {
    input += fmt::format("\n{} {}", 1 + i * 9999 / (n - 1), 1 + i * i % k);
  }
  return input;
}

TEST_CASE("a bound that no test reaches is named, and fails only a strict verification") {
  const Audited problem;
  problem.validator("pair; within 1 $a 1000000; within 0 \"$b\" 300");
  problem.add_input("sample/1", "1 2");
  problem.add_input("secret/1", "500 300");
  const testing::Finished lenient = problem.verify();
  CHECK(lenient.status == 0);
  CHECK_THAT(lenient.err,
             has("number 1 of line 1 is never above 500, but the validator accepts 1,000,000") &&
                 has("number 2 of line 1 is never below 2, but the validator accepts 0"));
  CHECK(split_lines(lenient.err).size() == 2);
  const testing::Finished strict = problem.verify({"--strict", "--junit", "-"});
  CHECK(strict.status == 1);
  CHECK_THAT(strict.out, has("<failure") && has("never above 500"));
  CHECK(problem.verify({"--strict", "--test", "secret"}).status == 0);

  problem.add_input("secret/2", "1000000 0");
  CHECK(problem.verify({"--strict"}).status == 0);
}

TEST_CASE("a size is raised with what it counts, and a bound by another field is no finding") {
  const Audited problem;
  problem.validator(R"sh(pair; n=$a; within 2 $n 200; within 1 "$b" $n; i=0 last=0
while [ $((i += 1)) -le $n ]; do pair; within $((last + 1)) $a 10000; last=$a; within 1 "$b" $n; done)sh");
  problem.add_input("sample/1", rising_rows(5, 3));
  problem.add_input("secret/1", rising_rows(2, 1));
  problem.add_input("secret/2", rising_rows(50, 7));
  const std::string warnings = problem.warnings();
  CHECK_THAT(warnings, has("number 1 of line 1 is never above 50, but the validator accepts 200"));
  CHECK(split_lines(warnings).size() == 1);
}

TEST_CASE("each group must reach its own bounds, unless a group that it requires does") {
  const Audited problem("scoring");
  problem.write("problem/input_validators/input.constraints", "n <= 1000; a[n] <= 1e9");
  const auto list = [](std::size_t size, int first) {
    std::vector<int> values(size);
    std::iota(values.begin(), values.end(), first);
    return fmt::format("{}\n{}", size, fmt::join(values, " "));
  };
  problem.add_input("sample/1", list(1, 5));
  problem.add_input("secret/a/1", list(8, 999'999'000));
  problem.add_input("secret/b/1", list(1000, 1));
  problem.write("problem/data/secret/a/test_group.yaml",
                "{max_score: 40, input_validator_args: ['n <= 10']}");
  problem.write("problem/data/secret/b/test_group.yaml", "max_score: 60");
  const std::string short_list = "secret/a: n is never above 8, but the validator accepts 10";
  const std::string both = problem.warnings();
  CHECK_THAT(both, has(short_list) && has("secret/b: a is never above 1,000, but the validator "
                                          "accepts 1,000,000,000"));
  CHECK(split_lines(both).size() == 2);

  problem.write("problem/data/secret/b/test_group.yaml", "{max_score: 60, require_pass: secret/a}");
  CHECK_THAT(problem.warnings(), has(short_list) && !has("secret/b"));
}

TEST_CASE("the near misses that a validator accepts are named in one line") {
  const Audited problem;
  problem.add_input("secret/1", "7 7");
  problem.script("problem/input_validators/lax/run",
                 "read -r a b; [ $a -eq 7 ] && [ $b -eq 7 ] && exit 42; exit 43");
  CHECK_THAT(problem.warnings(), has("lax: it accepts secret/1 even with a leading zero, a plus "
                                     "sign, a doubled blank, a further line"));
  problem.script("problem/input_validators/lax/run", "exit 42");
  const std::string warnings = problem.warnings();
  CHECK_THAT(warnings, has("a word for a number, a further line or CRLF"));
  CHECK(split_lines(warnings).size() == 1);
}

TEST_CASE("a checker is named if it accepts nonsense or fails on it") {
  const Audited problem;
  problem.add_input("secret/1", "1");
  const auto said_of = [&](const std::string& checker) {
    problem.output_validator(checker);
    return problem.warnings();
  };
  CHECK_THAT(said_of("exit 42"),
             has("on secret/1, it accepts a submission that prints nothing, junk"));
  CHECK_THAT(said_of(R"(read -r n; [ "$n" -le 1 ] && exit 42; exit 43)"),
             has("prints the answer with junk after it or the answer with its first number made "
                 "hugely negative\n"));
  CHECK_THAT(said_of(R"sh([ "$(cat)" = 1 ] && exit 42; exit 1)sh"),
             has("a submission that prints nothing would get JE") && !has("it accepts"));
  CHECK_THAT(said_of(R"sh([ "$(cat)" = 1 ] && exit 42; exit 43)sh"),
             !has("submission that prints"));
}

TEST_CASE("an output that may be right by chance counts only if every test accepts it") {
  const Audited problem;
  problem.add_input("secret/1", "optional");
  problem.add_input("secret/2", "needed");
  problem.output_validator(
      R"sh(case $(cat $1)-$(cat) in *-1 | optional-) exit 42 ;; esac; exit 43)sh");
  CHECK_THAT(problem.warnings(), !has("submission that prints"));
}

TEST_CASE("an interactor is given a contestant that babbles or stops") {
  const Audited problem("interactive");
  problem.add_input("secret/1", "1");
  problem.output_validator(
      "read -r n || exit 42; case $n in 1) exit 42 ;; j*) exit 1 ;; esac; exit 43");
  CHECK_THAT(problem.warnings(), has("it accepts a submission that prints nothing\n") &&
                                     has("prints only lines of 'junk' would get JE"));
  problem.output_validator(R"(read -r n; [ "$n" = 1 ] && exit 42; exit 43)");
  CHECK_THAT(problem.warnings(), !has("submission that prints"));
}

// The checker's message is different in each run.
TEST_CASE("the audit is reused until a test changes") {
  const Audited problem;
  problem.add_input("secret/1", "1");
  problem.output_validator(R"sh([ "$(cat)" = 1 ] && exit 42; date +%s%N >&2; exit 1)sh");
  const std::string first = problem.warnings();
  REQUIRE_THAT(first, has("would get JE"));
  CHECK(problem.warnings() == first);
  problem.add_input("secret/1", "2");
  CHECK(problem.warnings() != first);
}

}  // namespace
}  // namespace joink::search
