#include "search/shrink/shrinker.hpp"

#include <numeric>
#include <set>

#include "common/testing/testing.hpp"
#include "constraints/tree/disjoint_sets.hpp"
#include "search/testing/played_problem.hpp"

namespace joink::search {
namespace {

// It also checks that each step on the way is valid, fails, and is simpler than the one before.
std::string shrunk(const PlayedProblem& problem, const std::string& example,
                   const std::string& input) {
  Engine engine(problem.options({example}));
  std::string best = input;
  const auto on_smaller = [&](const Failure& failure) {
    CHECK((problem.is_valid(rows_of(failure.input)) && problem.fails(rows_of(failure.input))));
    CHECK(is_simpler(failure.input, std::exchange(best, failure.input)));
  };
  const std::string result =
      shrink_input(engine, *problem.gate(), {.input = input, .kind = "WA"}, on_smaller).input;
  CHECK(result == best);
  return result;
}

bool is_list(const Rows& rows) {
  return rows.size() == 2 && rows[0] == Row{std::ssize(rows[1])} && !rows[1].empty() &&
         std::ranges::all_of(rows[1], [](std::int64_t value) { return within(value, 1, 1000); });
}

std::string list_of(const Row& values) {
  return fmt::format("{}\n{}\n", values.size(), fmt::join(values, " "));
}

Row random_values(std::size_t count, int most, Random& random) {
  Row values(count);
  for (std::int64_t& value : values) value = random.between(1, most);
  return values;
}

TEST_CASE("shorter inputs are simpler, and then rounder and lower ones") {
  CHECK(is_simpler("9\n", "10\n"));
  CHECK(is_simpler("12\n", "13\n"));
  CHECK(is_simpler("12000\n", "12345\n"));
  CHECK_FALSE(is_simpler("12344\n", "12345\n"));
  CHECK_FALSE(is_simpler("5\n", "5\n"));
}

TEST_CASE("a long list shrinks to the two values that are out of order") {
  Random random({GENERATE(1U, 2U, 3U)});
  const PlayedProblem problem{.is_valid = is_list, .fails = [](const Rows& rows) {
                                return !std::ranges::is_sorted(rows[1]);
                              }};
  CHECK(shrunk(problem, "3\n1 2 3\n", list_of(random_values(500, 1000, random))) == "2\n2 1\n");
}

TEST_CASE("a failure that needs a large sum keeps a few values at their limit") {
  Random random({1});
  const PlayedProblem problem{.is_valid = is_list, .fails = [](const Rows& rows) {
                                return std::reduce(rows[1].begin(), rows[1].end()) > 4900;
                              }};
  CHECK(rows_of(shrunk(problem, "3\n1 2 3\n", list_of(random_values(400, 40, random))))[0] ==
        Row{5});
}

TEST_CASE("a permutation stays one as it shrinks") {
  const auto is_permutation = [](const Rows& rows) {
    return is_list(rows) && std::set(rows[1].begin(), rows[1].end()).size() == rows[1].size() &&
           std::ranges::max(rows[1]) == rows[0][0];
  };
  const auto has_long_descent = [](const Rows& rows) {
    const Row& p = rows[1];
    for (std::size_t i = 2; i < p.size(); ++i) {
      if (p[i - 2] > p[i - 1] && p[i - 1] > p[i]) return true;
    }
    return false;
  };
  Row values(300);
  std::iota(values.begin(), values.end(), 1);
  Random random({1});
  random.shuffle(values);
  CHECK(shrunk({.is_valid = is_permutation, .fails = has_long_descent}, "3\n2 1 3\n",
               list_of(values)) == "3\n3 2 1\n");
}

TEST_CASE("a tree stays one as it shrinks to the star that fails") {
  const auto is_tree = [](const Rows& rows) {
    if (rows[0] != Row{std::ssize(rows)}) return false;
    DisjointSets sets(rows.size() + 1);
    return std::all_of(rows.begin() + 1, rows.end(), [&](const Row& edge) {
      return edge.size() == 2 && within(edge[0], 1, rows[0][0]) && within(edge[1], 1, rows[0][0]) &&
             sets.join(edge[0], edge[1]);
    });
  };
  const auto has_fork = [](const Rows& rows) {
    Row degrees(rows.size() + 1);
    for (const Row& edge : std::span(rows).subspan(1)) {
      for (const std::int64_t end : edge) ++degrees[end];
    }
    return std::ranges::max(degrees) >= 3;
  };
  Random random({1});
  std::string tree = "200\n";
  for (int child = 2; child <= 200; ++child) {
    tree += fmt::format("{} {}\n", child, random.between(1, child - 1));
  }
  CHECK(rows_of(shrunk({.is_valid = is_tree, .fails = has_fork}, "3\n1 2\n3 2\n", tree))[0] ==
        Row{4});
}

TEST_CASE("a failure of another kind is no step") {
  class TwoKinds : public PlayedExaminer {
   public:
    using PlayedExaminer::PlayedExaminer;
    Observation examine(const std::string& input) override {
      return {.failure = Failure{.input = input, .kind = rows_of(input)[0][0] >= 3 ? "WA" : "RTE"}};
    }
  };
  const PlayedProblem problem{.is_valid = is_list};
  std::vector<std::unique_ptr<Examiner>> examiners;
  examiners.push_back(std::make_unique<TwoKinds>(problem));
  Gate gate(std::move(examiners));
  gate.allow(Seconds(1e6));
  Engine engine(problem.options({"1\n5\n"}));
  CHECK(shrink_input(engine, gate, {.input = "6\n9 8 7 6 5 4\n", .kind = "WA"}, [](const Failure&) {
        }).input == "3\n1 1 1\n");
}

}  // namespace
}  // namespace joink::search
