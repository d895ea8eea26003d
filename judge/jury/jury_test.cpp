#include "judge/jury/jury.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/package/load.hpp"
#include "judge/process/threads.hpp"

namespace joink::judge {
namespace {

using testing::has;

// The jury is made when it is first asked for, so a test writes the package before that.
class Court : public testing::Problem {
 public:
  explicit Court(const std::string& yaml = "")
      : Problem("problem_format_version: 2025-09\n" + yaml) {
    add_test("sample/1", 1);
  }

  const Jury& jury() {
    if (!jury_) jury_.emplace(host_, package_.emplace(open_package(path("problem"))));
    return *jury_;
  }

  OrFault<Validation> validate(const char* input) { return jury().validate({Data(input)}); }

  std::string model(Warnings& warnings) {
    return jury().choose_model(jury().accepted(), answered_samples(*package_), warnings)->name();
  }

 private:
  Host host_{Settings()};
  std::optional<Package> package_;
  std::optional<Jury> jury_;
};

TEST_CASE("an input is valid only if every validator has accepted it") {
  Court court;
  SECTION("there is none") { CHECK(court.validate("1").value.validity == Validity::Unknown); }
  court.script("problem/input_validators/some",
               "read -r n; [ $n = 0 ] && kill -9 $$; [ $n = 1 ] && exit 42; echo no; exit 43");
  SECTION("all can run") {
    CHECK(court.validate("1").value.validity == Validity::Valid);
    CHECK(court.validate("2").value.reason == "some rejects it: no");
    const auto [validation, fault] = court.validate("0");
    CHECK(validation.validity == Validity::Unknown);
    CHECK_THAT(fault.value().message, has("the validator some failed"));
  }
  SECTION("one has been set aside by its name") {
    court.write("problem/input_validators/slow.ctd.old", "EOF");
    CHECK(court.validate("1").value.validity == Validity::Valid);
  }
  SECTION("one is in a language that the host lacks") {
    court.write("problem/input_validators/other.viva", "<n>");
    const auto [validation, fault] = court.validate("1");
    CHECK(validation.validity == Validity::Unknown);
    CHECK(validation.reason == "other.viva cannot run here");
    CHECK(!fault);
    CHECK(court.validate("2").value.validity == Validity::Invalid);
  }
}

TEST_CASE("the model is the first accepted submission that passes the samples") {
  Court court;
  court.solution("problem/submissions/accepted/a");
  court.write("problem/submissions/accepted/b.py", "print(2 * int(input()))");
  Warnings warnings;
  SECTION("the languages decide") { CHECK(court.model(warnings) == "accepted/b.py"); }
  SECTION("the package decides") {
    court.write("problem/submissions/submissions.yaml", "accepted/a: {model_solution: true}");
    CHECK(court.model(warnings) == "accepted/a");
  }
  SECTION("the samples decide") {
    court.write("problem/submissions/accepted/b.py", "print(3)");
    court.write("problem/submissions/accepted/c.c", "int main(");
    CHECK(court.model(warnings) == "accepted/a");
    CHECK(warnings ==
          Warnings{"accepted/c.c cannot be built here, so the answers come from accepted/a",
                   "accepted/b.py fails sample/1, so the answers come from accepted/a"});
  }
}

TEST_CASE("a solution gets the test's arguments and files, and no rule for contestants binds it") {
  Court court("languages: [cpp]\nlimits: {code: 1}");
  court.script("problem/submissions/accepted/a",
               "read -r n; [ $n = 0 ] && echo sorry >&2 && exit 3; echo $n $1 $(cat more) #" +
                   std::string(2000, '.'));
  const JuryProgram& solution = *court.jury().accepted().at(0);
  const auto arguments = std::make_shared<TestArguments>(TestArguments{.submission = {"word"}});
  std::vector<std::string> answers(8);
  for_each_index(3, answers.size(), [&](std::size_t i) {
    const TestCase test{Data(std::to_string(i)), {}, arguments, {{"more", Data("file")}}};
    const auto [answer, fault] = court.jury().answer(solution, test);
    answers[i] = fault ? fault->message : answer.bytes();
  });
  CHECK(answers[0] == "accepted/a failed: exited with status 3\nsorry");
  for (int i = 1; i < 8; ++i) CHECK(answers[i] == std::to_string(i) + " word file\n");
}

TEST_CASE("the dialogue of a multi-pass problem shows each pass") {
  Court court("type: multi-pass");
  court.solution("problem/submissions/accepted/a");
  court.script("problem/output_validator/run",
               R"(read -r n; [ $n = 2 ] && echo 5 > "$3/nextpass.in"; exit 42)");
  CHECK(court.jury().dialogue(*court.jury().accepted().at(0), {Data("1\n")}).value_or_throw() ==
        "<1\n>2\n---\n<5\n>10\n");
}

TEST_CASE("a checker that crashes is the jury's fault") {
  Court court;
  court.script("problem/output_validator/run", "exit 1");
  const auto [result, fault] = court.jury().check({}, Data("1"));
  CHECK(result.verdict == Verdict::JudgeError);
  CHECK(fault.has_value());
}

}  // namespace
}  // namespace joink::judge
