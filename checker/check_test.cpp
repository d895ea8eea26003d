#include "checker/check.hpp"

#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

// The answers are Red and Neither, or under the other turn Neither and Red.
constexpr const char* input = "2\n3 3\n.R.\n.BR\n.BR\n3 3\n.R.\nRB.\nRB.\n";
constexpr const char* right = "Case #1: Red\nCase #2: Neither\n";
constexpr const char* wrong = "Case #1: Blue\nCase #2: Neither\n";

CheckResult check_text(const std::string& output, CheckRules rules = {}) {
  return check(text_source(input), text_source(output, "out"), std::nullopt, rules);
}

// Holds the files for one call of the checker, and makes that call.
struct Call {
  Scratch files;

  Finished operator()(std::vector<std::string> words, const std::string& output,
                      const std::string& answer = right) const {
    files.write("in", input);
    files.write("out", output);
    files.write("ans", answer);
    std::filesystem::remove_all(files.path("feedback"));
    std::filesystem::create_directory(files.path("feedback"));
    words.insert(words.begin(), "joink-check");
    return run(words, {.input = output, .folder = files.path()});
  }
};

}  // namespace

TEST_CASE("letter case and white space matter only when strict") {
  CHECK(check_text(right, {.strict = true}).verdict == CheckVerdict::Accepted);
  for (const std::string& output : std::vector<std::string>{
           "case #1: RED\nCase #2: Neither\n", "Case #1: Red\r\nCase #2: Neither\r\n",
           "Case #1: Red\nCase #2: Neither", " Case  #1:\tRed Case #2:\nNeither\n",
           std::string(right) + "\n", std::string("\xEF\xBB\xBF") + right,
           "Case #1:" + std::string(200000, ' ') + "Red\nCase #2: Neither\n"}) {
    CHECK(check_text(output).verdict == CheckVerdict::Accepted);
    CHECK(check_text(output, {.strict = true}).verdict == CheckVerdict::Malformed);
  }
}

TEST_CASE("each kind of malformed output says what was expected and what was found") {
  const std::vector<std::pair<std::string, std::string>> outputs = {
      {"", "out:1:1: case 1 is missing: the file is empty; expected 'Case #1: Red'"},
      {"Case #1: Red\n",
       "ends after 1 case; expected 'Case #2: Neither', found the end of the file"},
      {"Case #2: Neither\n",
       "case 1 is missing or misnumbered; expected 'Case #1: Red', found 'Case #2"},
      {"Case #0: Red\n", "cases count from 1"},
      {"Case #1: Red\nCase #1: Red\n", "out:2:1: an earlier case is repeated where case 2 belongs"},
      {std::string(right) + "Case #3: Red\n",
       "an extra case after the last case, 2; expected the end"},
      {std::string(right) + "done\n", "extra text"},
      {"n=3\x1B[0m\n",
       R"(debug output, stands where case 1 belongs; expected 'Case #1: Red', found 'n=3\x1B[0m')"},
      {"Case #1 Red\n", "is not of the form 'Case #x: y'"},
      {"Case #1: Green\n", "found 'Case #1: Green'"},
      {std::string("Case #1: Red\0x\n", 15), R"(found 'Case #1: Red\x00x')"},
      {"Red\nNeither\n", "lacks its 'Case #x:' label"},
      {"Case #1: Red" + std::string(1000000, 'd'), "dddd...'"},
  };
  for (const auto& [output, message] : outputs) {
    const CheckResult result = check_text(output);
    CHECK(result.verdict == CheckVerdict::Malformed);
    CHECK_THAT(result.message, has(message));
    CHECK(result.message.size() < 250);
  }
}

TEST_CASE("a wrong answer is counted and drawn, but not for the contestant") {
  const CheckResult result = check_text(wrong);
  CHECK(result.verdict == CheckVerdict::WrongAnswer);
  CHECK_THAT(result.message,
             has("case 1: expected Red, found Blue (line 1); 1 of 2 cases is wrong\n") &&
                 has(".BR     RRR      RRR\n"));
  CHECK_THAT(result.picture, has("<svg") && has("M5 25L25 25"));
  CHECK(result.team_message == "wrong answer");
  CHECK_THAT(check_text("Case #1: Blue\n").message,
             has("1 of the first 1 case") && has("case 2 is missing"));
}

TEST_CASE("answers for the other turn are recognised") {
  const std::string other = "Case #1: Neither\nCase #2: Red\n";
  CHECK_THAT(check_text(other).message, has("all the answers fit the counter-clockwise turn"));
  CHECK_THAT(check(text_source("1\n3 3\n.R.\n.BR\n.BR\n"), text_source("Case #1: Neither"),
                   std::nullopt, {})
                 .message,
             !has("turn"));
  CHECK(check_text(other, {.rotation = Rotation::Counterclockwise}).verdict ==
        CheckVerdict::Accepted);
}

TEST_CASE("testlib's convention") {
  const Call call;
  CHECK(call({"--testset", "tests", "in", "out", "ans"}, right).err == "ok 2 cases\n");
  CHECK(call({"in"}, right).status == 0);
  CHECK(call({"in", "out", "ans", "report"}, wrong).status == 1);
  CHECK(call.files.read("report").starts_with("case 1: expected Red"));
  CHECK(call({"in", "out", "ans", "report", "-appes"}, "<\xC3\xA9>").status == 2);
  CHECK_THAT(call.files.read("report"), has(R"(outcome = "presentation-error")") && has("&lt;?"
                                                                                        "?&gt;"));
  CHECK(call({"in", "absent", "ans"}, right).status == 2);
  CHECK(call({"in", "out", "--no-such-option"}, right).status == 3);
  CHECK(call({"-", "-"}, right).status == 3);
}

TEST_CASE("the ICPC convention") {
  const Call call;
  const std::vector<std::string> words = {"--protocol", "icpc", "in", "ans", "feedback/"};
  CHECK(call(words, right).status == 42);
  CHECK(call(words, wrong).status == 43);
  CHECK_THAT(call.files.read("feedback/judgemessage.txt"), has("expected Red"));
  CHECK(call.files.read("feedback/teammessage.txt") == "wrong answer\n");
  CHECK_THAT(call.files.read("feedback/judgeimage.svg"), has("</svg>"));
  CHECK(call(words, right, wrong).status == 3);
  CHECK_THAT(call.files.read("feedback/judgeerror.txt"), has("the answer file says Blue"));
}

TEST_CASE("the default validator's flags are honoured, void or refused, and never just ignored") {
  const Call call;
  const auto status_with = [&](const std::string& flags) {
    return call(split_words("--protocol icpc in ans feedback/ " + flags), to_lower(right)).status;
  };
  CHECK(status_with("float_tolerance 1e-6") == 42);
  CHECK(status_with("case_sensitive space_change_sensitive") == 43);
  CHECK(status_with("case_sensitive") == 3);
}

TEST_CASE("the CMS convention") {
  const Call call;
  const std::vector<std::string> words = {"--protocol", "cms", "in", "ans", "out"};
  CHECK(call(words, right).out == "1.0\n");
  const Finished rejected = call(words, wrong);
  CHECK(rejected.status == 0);
  CHECK(rejected.out == "0.0\n");
  CHECK(rejected.err.starts_with("translate:wrong\n"));
  CHECK(call(words, right, wrong).status == 3);
}

TEST_CASE("the jury's fault comes before the contestant's, however late in the files it is") {
  const Call call;
  for (const std::string answer : {"Case #1: Red\nCase #2: Red\n", "Case #1: Red\n"}) {
    const Finished result = call({"in", "out", "ans"}, "garbage", answer);
    CHECK(result.status == 3);
    CHECK(result.err.starts_with("FAIL "));
  }
  call.files.write("broken", std::string(input) + "3 3\n");
  CHECK(call({"broken", "out"}, "garbage").status == 3);
}

TEST_CASE("an output is never overwritten by a report, and answers for a variant get a hint") {
  const Call call;
  call.files.write("other", "Case #1: Neither\nCase #2: Red\n");
  CHECK_THAT(call({"in", "out", "ans", "other"}, right).err, has("one output at a time"));
  CHECK_THAT(call({"in", "out", "other"}, right).err, has("is it meant for --rotation ccw?"));
}

}  // namespace joink::testing
