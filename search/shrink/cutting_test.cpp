#include "search/shrink/cutting.hpp"

#include "common/testing/testing.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"
#include "search/document/outline_guess.hpp"
#include "search/testing/played_problem.hpp"

namespace joink::search {
namespace {

// The constraints validate, and the submission fails while the input has so many marks.
class MarkExaminer : public Examiner {
 public:
  MarkExaminer(const Constraints& format, std::ptrdiff_t marks) : format_(format), marks_(marks) {}

  Validation validate(const std::string& input) override {
    return {complaint_about(format_, input, "") ? Validity::Invalid : Validity::Valid};
  }

  Observation examine(const std::string& input) override {
    if (std::ranges::count(input, '-') < marks_) return {};
    return {.failure = Failure{.input = input, .kind = "WA"}};
  }

 private:
  const Constraints& format_;
  std::ptrdiff_t marks_;
};

// Joins so many pieces. In two of them, far from each other and from the ends, '-' replaces '1'.
std::string marked(std::size_t count, const std::string& piece, const char* gap) {
  std::vector<std::string> pieces(count, piece);
  for (const std::size_t at : {count / 5, 2 * count / 3}) pieces[at][piece.rfind('1')] = '-';
  return fmt::format("{}", fmt::join(pieces, gap));
}

std::string list(std::size_t count) { return marked(count, "1234567", " ") + "\n"; }
std::string rows(std::size_t count, const std::string& row) {
  return marked(count, row, "\n") + "\n";
}

std::string cases_with_rows() {
  std::string input = "600\n";
  for (int i = 0; i < 600; ++i) {
    input += fmt::format("9 {}\n", 20 + i % 7);
    for (int row = 0; row < 20 + i % 7; ++row) {
      input += i % 250 == 100 && row == 3 ? "-234567 7654322\n" : "1234567 7654322\n";
    }
  }
  return input;
}

TEST_CASE("a large input of any usual shape is cut down, whether or not its format is known") {
  const std::string grid_row = fmt::format("{}", fmt::join(std::vector(170, 1234567), " "));
  const auto& [text, input] = GENERATE_COPY(table<std::string, std::string>({
      {"n <= 1e6; -1e7 <= a[n] <= 1e7", "30000\n" + list(30000)},
      {"n <= 1e6, -1e7 <= a[n] <= 1e7", "30000 " + list(30000)},
      {"n <= 1e6; -1e7 <= a[n-1] <= 1e7; -1e7 <= b[n] <= 1e7",
       "15000\n" + list(14999) + list(15000)},
      {"n <= 1e6, k <= 1e6; -1e7 <= a[2*n] <= 1e7", "15000 7\n" + list(30000)},
      {"n <= 1e6; -1e7 <= a[n] <= 1e7; m <= 1e6; -1e7 <= b[m] <= 1e7",
       "15000\n" + list(15000) + "16000\n" + list(16000)},
      {"n <= 1e6, m <= 1e6; -1e7 <= a[n] <= 1e7; m * { -1e7 <= x <= 1e7, -1e7 <= y <= 1e7 }",
       "9000 9000\n" + list(9000) + rows(9000, "2234567 1234567")},
      {"n <= 1e6, m <= 1e6; n * { -1e7 <= a <= 1e7 }; m * { -1e7 <= x <= 1e7, -1e7 <= y <= 1e7 }",
       "7000 11000\n" + rows(7000, "1234567") + rows(11000, "2234567 1234567")},
      {"n <= 1e6; n * { -1e7 <= a[n] <= 1e7 }", "170\n" + rows(170, grid_row)},
      {"n <= 1e6; s: [-1]{n}", "300000\n" + marked(300000, "1", "") + "\n"},
      {"s: [-1]{1,1e6}", marked(300000, "1", "") + "\n"},
      {"t <= 1e6; t * { n <= 1e6; -1e7 <= a[n] <= 1e7 }",
       "12000\n" + rows(12000, "2\n2234567 1234567")},
      {"t <= 1e6; t * { k <= 1e6, n <= 1e6; n * { -1e7 <= x <= 1e7, -1e7 <= y <= 1e7 } }",
       cases_with_rows()},
  }));
  const bool is_given = GENERATE(false, true);
  CAPTURE(text, is_given);
  const Constraints format = parse_constraints(text, "test");
  REQUIRE_FALSE(complaint_about(format, input, ""));
  std::vector<std::unique_ptr<Examiner>> examiners;
  examiners.push_back(std::make_unique<MarkExaminer>(format, std::ranges::count(input, '-')));
  Gate gate(std::move(examiners));
  gate.allow(Seconds(1e6));
  Engine engine({.constraints = is_given ? std::optional(format) : std::nullopt});
  const Failure result =
      cut_down(engine, gate, {.input = input, .kind = "WA"}, false, [](const Failure&) {});
  CHECK(result.input.size() <= 20'000);
  CHECK(gate.statistics().at("cut").tries < 80);
}

TEST_CASE("a cut keeps the chosen elements of every strand, and repairs the count") {
  const std::string input = "4\n2 3 4\nabcd\n1 1\n2 2\n3 3\n4 4";
  const auto outline = read_outline(
      parse_constraints(
          "n <= 1e6; -9 <= p[n-1] <= 9; s: [a-z]{n}; n * { -1e7 <= x <= 1e7, -1e7 <= y <= 1e7 }",
          "test"),
      input);
  REQUIRE(outline.value().size() == 1);
  CHECK(cut(input, outline->front(), {{1, 2}}) == "2\n3\nac\n1 1\n3 3\n");
  CHECK(cut(input, outline->front(), {{0, 1}, {2, 3}}) == "3\n2 4\nabd\n1 1\n2 2\n4 4");
  CHECK_FALSE(read_outline(parse_constraints("n <= 1e6; -9 <= a[n] <= 9", "test"), input));
}

TEST_CASE("any bytes at all can be outlined and cut") {
  Random random({1});
  const std::vector<std::string> pieces = {"2",  "3",  "16",  "17",      " ",
                                           "\n", "\n", "2\n", "1 1 1 1 "};
  for (int round = 0; round < 500; ++round) {
    std::string input;
    for (auto left = random.below(40); left > 0; --left) input += random.pick(pieces);
    CAPTURE(input);
    for (const Extent& extent : guess_outline(input)) {
      REQUIRE(cut(input, extent, {{extent.size() / 2, extent.size()}}).size() < input.size());
    }
  }
}

TEST_CASE("the format of a large example is inferred from its miniature") {
  Learner learner({"100000\n" + list(100000) + "5\n" + list(5)}, {});
  const Constraints& format = learner.likeliest().beliefs.format();
  CHECK(read_outline(format, "2\n5 6\n1\n7\n"));
  CHECK_FALSE(read_outline(format, "3\n5 6\n1\n7\n"));
}

}  // namespace
}  // namespace joink::search
