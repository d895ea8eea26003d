#include "search/cover/selection.hpp"

#include "common/testing/testing.hpp"

namespace joink::search {
namespace {

struct Candidates : Pool {
  void add(const std::string& input, const std::vector<Merit>& own, bool is_test = false) {
    Specimen& specimen = specimens.emplace_back(judge::TestCase{judge::Data(input)}, is_test);
    for (const Merit& merit : own) specimen.merits.push_back(know(merit));
  }

  std::string chosen(std::size_t most_tests, std::size_t most_bytes = 1000) const {
    std::string inputs;
    for (const Pick& pick : select_tests(*this, most_tests, most_bytes).picks) {
      inputs += pick.specimen->test.input.bytes() + " ";
    }
    return inputs;
  }
};

Merit bound(const std::string& key) { return {Aim::Bound, key}; }

TEST_CASE("one specimen with many merits is chosen before several with one each") {
  Candidates pool;
  pool.add("n", {bound("n")});
  pool.add("both", {bound("n"), bound("m")});
  pool.add("m", {bound("m")});
  CHECK(pool.chosen(9) == "both ");
  CHECK(pool.chosen(9, 3) == "n m ");
  pool.specimens[1].is_doubted = true;
  CHECK(pool.chosen(9) == "n m ");
}

TEST_CASE("only what the tests lack is added, and a wrong submission is stopped first") {
  Candidates pool;
  pool.add("old", {bound("n")}, true);
  pool.add("again", {bound("n")});
  pool.add("m", {bound("m")});
  pool.add("stopper", {{Aim::WrongSubmission, "greedy"}});
  CHECK(pool.chosen(9) == "stopper m ");
  CHECK(pool.chosen(1) == "stopper ");
}

TEST_CASE("a set that is large enough gets no more tests for luck") {
  Candidates pool;
  const Merit luck{Aim::Chance, "small", "", 10};
  pool.add("old", {luck}, true);
  pool.add("older", {luck}, true);
  for (const char* input : {"a", "b", "c"}) pool.add(input, {luck});
  CHECK(pool.chosen(4) == "a b ");
  CHECK(pool.chosen(2).empty());
}

}  // namespace
}  // namespace joink::search
