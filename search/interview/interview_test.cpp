#include "search/interview/interview.hpp"

#include "common/testing/testing.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"

namespace joink::search {
namespace {

using testing::has;

// A Python script of assertions hardly gives reasons, and its traceback may vary from run to run.
enum class Reasons { Clear, None, Varying };

class StatedValidator : public Examiner {
 public:
  StatedValidator(const std::string& text, Reasons reasons)
      : format_(parse_constraints(text, "c")), reasons_(reasons) {}

  Validation validate(const std::string& input) override {
    const std::optional<std::string> complaint = complaint_about(format_, input, "in");
    if (!complaint) return {Validity::Valid};
    if (reasons_ == Reasons::None) return {Validity::Invalid};
    const bool varies = reasons_ == Reasons::Varying && ++refusals_ % 7 == 0;
    return {Validity::Invalid, (varies ? "error: " : "") + *complaint};
  }
  Observation examine(const std::string& /*input*/) override { return {}; }

 private:
  Constraints format_;
  Reasons reasons_;
  int refusals_ = 0;
};

struct Setting {
  Reasons reasons = Reasons::Clear;
  std::vector<std::string> keywords;
  Seconds time_for_interview{1e6};
};

std::string learnt(const std::string& truth, std::vector<std::string> examples,
                   Setting setting = {}) {
  Engine engine({.examples = std::move(examples),
                 .dictionary = {.words = std::move(setting.keywords)},
                 .has_answers = false});
  std::vector<std::unique_ptr<Examiner>> examiners;
  examiners.push_back(std::make_unique<StatedValidator>(truth, setting.reasons));
  Gate gate(std::move(examiners));
  gate.allow(Seconds(1e6));
  learn_until_settled(engine, gate);
  StatedValidator validator(truth, setting.reasons);
  gate.allow(setting.time_for_interview);
  return interview(engine.state(), validator, gate);
}

TEST_CASE("the limit of a count is learnt, whether or not the validator gives reasons") {
  CHECK(learnt("n <= 2e5; a[n] <= 1e9", {"3\n4 9 2\n"}) == "1 <= n <= 2e5\n1 <= a[n] <= 1e9\n");
  CHECK(learnt("n <= 3000; a[n] <= 50", {"3\n4 9 2\n"}, {Reasons::None}) ==
        "1 <= n <= 3000\n1 <= a[n] <= 50\n");
}

TEST_CASE("a refusal in other words is not taken for consent") {
  CHECK_THAT(
      learnt("n <= 2e6, m <= 3e6; a[n] <= 9; b[m] <= 9", {"3 2\n4 9 2\n7 1\n"}, {Reasons::Varying}),
      has("1 <= n <= 2e6, 1 <= m <= 3e6\n"));
}

TEST_CASE("a word keeps its one length if the validator allows no other") {
  CHECK_THAT(learnt("n <= 9; n * { [A-Z]{3} }", {"2\nABC\nXYZ\n"}),
             has("[A-Z]{3}") && !has("missing"));
}

TEST_CASE("the limits of sums are learnt") {
  CHECK_THAT(
      learnt("t <= 100; t * { s: [a-z]{1,2000} }; sum len(s) <= 2000", {"3\nabc\nzzqx\na\n"}),
      has("sum len(s) <= 2000\n"));
  CHECK_THAT(
      learnt("t <= 100; t * { n <= 2000; a[n] <= 99 }; sum n <= 5000", {"2\n3\n4 9 2\n1\n7\n"}),
      has("n <= 2000") && has("}\nsum n <= 5000\n"));
  CHECK_THAT(learnt("n <= 50; 0 <= a[n] <= 3e5; sum a <= 3e5", {"3\n4 9 2\n"}),
             has("a[n] <= 3e5") && has("sum a <= 3e5\n"));
  CHECK_THAT(learnt("n <= 50, k <= 1e6; 0 <= a[n] <= 1e6; sum a <= k", {"3 20\n4 9 2\n"}),
             has("sum a <= k\n") && !has("missing"));
  CHECK_THAT(
      learnt("n <= 50, 0 <= k <= 9; n * { -99 <= w <= 99 }; sum (w < 0) <= k", {"3 1\n4\n-9\n2\n"}),
      has("sum (u < 0) <= k\n") && !has("missing"));
}

TEST_CASE("a field or an array bounds what follows it") {
  CHECK_THAT(learnt("h <= 30, s: [LR]{0,h}", {"3 LR\n"}), has("s: [LR]{0,n}") && !has("missing"));
  CHECK_THAT(learnt("n <= 50; s: [a-c]{n}, t: [a-c]{n}", {"3\nabc cab\n"}),
             has("s: [a-c]{n}, w: [a-c]{n}") && !has("missing"));
  CHECK_THAT(learnt("n <= 50; a[n] <= 1e6; b[n] <= a[index]", {"3\n4 9 7\n4 1 5\n"}),
             has("a[index]") && !has("missing"));
  CHECK_THAT(learnt("n <= 50; a[n] <= 1e6; max(a) <= t <= 1e6", {"3\n4 9 7\n12\n"}),
             has("max(a)") && !has("missing"));
}

TEST_CASE("a connected graph is stated with its vertices") {
  CHECK_THAT(learnt("2 <= n <= 50, m <= 70; m * { u < v <= n } simple connected",
                    {"4 4\n1 2\n2 3\n1 3\n3 4\n"}),
             has("1 <= u <= n-1, u+1 <= v <= n }") && has("connected") && !has("missing"));
}

TEST_CASE("a query refers to an earlier one") {
  CHECK_THAT(learnt(R"(q <= 99; q * { "1", x <= 1e6 | "2", y <= 1e6 removes(x) | "3" })",
                    {"7\n1 30\n1 15\n3\n2 30\n1 44\n2 15\n3\n"}),
             has("removes(u)") && !has("missing"));
  CHECK_THAT(learnt(R"(q <= 99; q * { "add", s: [a-z]{1,5} | "undo", i < index })",
                    {"5\nadd ab\nadd c\nundo 1\nadd z\nundo 3\n"}),
             has("index-1") && !has("missing"));
}

TEST_CASE("words, letters and decimals that no example has are asked for") {
  CHECK_THAT(learnt("d: [NESW], 0 <= x <= 9 decimals 4", {"N 3\n"}),
             has("[ENSW]") && has("decimals 4"));
  CHECK_THAT(learnt("(MON|TUE|WED)", {"MON\n"}, {.keywords = {"JAN", "TUE", "WED"}}),
             has("MON") && has("TUE") && has("WED") && !has("JAN"));
  CHECK_THAT(learnt("n <= 9; n * { s: [a-z]{1,5} } distinct; 0 <= m <= 20; m * { a: [a-z]{1,5} "
                    "among(s), b: [a-z]{1,5} among(s) } simple",
                    {"3\nann\nbob\neve\n2\nann bob\neve ann\n"}),
             has("} simple") && !has("missing"));
}

TEST_CASE("an interview without time keeps the likely rules, and says that it was cut short") {
  CHECK_THAT(learnt("n <= 50; a[n] <= n", {"3\n3 1 1\n"}, {.time_for_interview = Seconds(0)}),
             has("a[n] <= n") && has("the time ran out"));
}

TEST_CASE("a rule that is not learnt is owned up to") {
  CHECK_THAT(learnt("a, b <= 1000; where (a + b) % 3 == 0", {"4 5\n"}),
             has("# guess: some rule is missing"));
}

}  // namespace
}  // namespace joink::search
