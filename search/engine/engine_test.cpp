#include "search/engine/engine.hpp"

#include <numeric>
#include <set>

#include "common/testing/testing.hpp"
#include "constraints/tree/disjoint_sets.hpp"
#include "constraints/tree/primes.hpp"
#include "search/testing/played_problem.hpp"

namespace joink::search {
namespace {

using testing::has;

// Returns the valid inputs of some batches. The jury steers them if there is a reference.
std::vector<Rows> explore(const std::string& example,
                          const std::function<bool(const Rows&)>& is_valid, int batches,
                          const std::function<std::int64_t(const Rows&)>& solve = nullptr) {
  std::vector<Rows> valid;
  const PlayedProblem problem{
      .is_valid = is_valid, .solve = solve, .on_run = [&](const std::string& input) {
        valid.push_back(rows_of(input));
      }};
  EngineOptions options = problem.options({example});
  options.slow.submission = true;
  Engine engine(options);
  const auto gate = problem.gate();
  for (int batch = 0; batch < batches; ++batch) engine.run_batch(*gate, {.most_bytes = 20'000});
  return valid;
}

TEST_CASE("the limits of a count and of values are learned from a silent validator") {
  const auto is_valid = [](const Rows& lines) {
    return lines.size() == 2 && lines[0] == Row{std::ssize(lines[1])} &&
           within(lines[0][0], 1, 300) && std::ranges::all_of(lines[1], [](std::int64_t value) {
             return within(value, -5000, 1'000'000'000);
           });
  };
  std::set<std::int64_t> counts;
  std::set<std::int64_t> values;
  for (const Rows& input : explore("3\n1 2 3\n", is_valid, 20)) {
    counts.insert(input[0][0]);
    values.insert(input[1].begin(), input[1].end());
  }
  CHECK((counts.contains(1) && counts.contains(300)));
  CHECK((values.contains(-5000) && values.contains(1'000'000'000)));
}

TEST_CASE("large permutations are made from one small sorted example") {
  const auto is_valid = [](const Rows& lines) {
    if (lines.size() != 2 || lines[0] != Row{std::ssize(lines[1])} || lines[1].size() > 500) {
      return false;
    }
    Row sorted = lines[1];
    std::ranges::sort(sorted);
    Row identity(sorted.size());
    std::iota(identity.begin(), identity.end(), 1);
    return sorted == identity;
  };
  CHECK(std::ranges::count_if(explore("3\n1 2 3\n", is_valid, 20), [](const Rows& input) {
          return input[1].size() >= 100 && !std::ranges::is_sorted(input[1]);
        }) >= 3);
}

TEST_CASE(
    "large connected graphs without loops or repeated edges are made from one small example") {
  const auto is_valid = [](const Rows& lines) {
    if (lines[0].size() != 2 || !within(lines[0][0], 1, 1000) ||
        lines[0][1] != std::ssize(lines) - 1) {
      return false;
    }
    const std::int64_t n = lines[0][0];
    DisjointSets sets(n + 1);
    std::set<std::set<std::int64_t>> edges;
    std::int64_t components = n;
    for (const Row& edge : std::span(lines).subspan(1)) {
      const bool is_plain =
          edge.size() == 2 && within(edge[0], 1, n) && within(edge[1], 1, n) && edge[0] != edge[1];
      if (!is_plain || !edges.insert({edge[0], edge[1]}).second) return false;
      components -= sets.join(edge[0], edge[1]) ? 1 : 0;
    }
    return components == 1;
  };
  CHECK(std::ranges::count_if(explore("4 5\n1 2\n2 3\n3 1\n3 4\n4 2\n", is_valid, 30),
                              [](const Rows& input) { return input[0][0] >= 100; }) >= 3);
}

TEST_CASE("a threshold that only the reference knows is hit exactly") {
  constexpr std::int64_t threshold = 617'283'945'061;
  const auto is_valid = [](const Rows& lines) {
    return lines.size() == 1 && lines[0].size() == 1 && within(lines[0][0], 1, 1'000'000'000'000);
  };
  const auto inputs =
      explore("5\n", is_valid, 20, [](const auto& lines) { return lines[0][0] / threshold; });
  CHECK(std::ranges::count(inputs, Rows{{threshold}}) > 0);
}

TEST_CASE("long inputs are reached under a constraint that no rule describes") {
  // Each number changes the balance of an account, which must stay between 0 and 9.
  const auto is_valid = [](const Rows& lines) {
    std::int64_t balance = 0;
    return lines.size() == 2 && lines[0] == Row{std::ssize(lines[1])} &&
           std::ranges::all_of(lines[1], [&](std::int64_t change) {
             return within(change, -9, 9) && change != 0 && within(balance += change, 0, 9);
           });
  };
  const auto inputs = explore("3\n5 -2 4\n", is_valid, 20, [](const auto&) { return 0; });
  CHECK(std::ranges::any_of(inputs, [](const Rows& input) {
    return input[1].size() >= 30 && std::set(input[1].begin(), input[1].end()).size() >= 8;
  }));
}

// Says whether the first line is one count, and that many lines of this width follow.
bool is_table(const Rows& lines, std::size_t width) {
  return lines[0] == Row{std::ssize(lines) - 1} &&
         std::ranges::all_of(std::span(lines).subspan(1), [&](const Row& row) {
           return row.size() == width && std::ranges::all_of(row, [](std::int64_t value) {
                    return within(value, 0, 1'000'000);
                  });
         });
}

std::size_t distinct_values_in(const Rows& lines) {
  std::set<std::int64_t> values;
  for (const Row& line : lines) values.insert(line.begin(), line.end());
  return values.size();
}

// Says whether some valid input has this many different numbers, which no lucky draw gives.
bool reaches(std::size_t values, const std::string& example,
             const std::function<bool(const Rows&)>& is_valid) {
  return std::ranges::any_of(explore(example, is_valid, 30), [&](const auto& input) {
    return distinct_values_in(input) >= values;
  });
}

TEST_CASE("a rank is kept within the range that its row names") {
  CHECK(reaches(300, "3\n1 5 3\n2 3 2\n4 4 1\n", [](const Rows& lines) {
    return is_table(lines, 3) &&
           std::ranges::all_of(std::span(lines).subspan(1), [](const Row& row) {
             return within(row[2], 1, row[1] - row[0] + 1);
           });
  }));
}

TEST_CASE("a long list of large primes is made") {
  CHECK(reaches(25, "3\n5\n2\n13\n", [](const Rows& lines) {
    return is_table(lines, 1) &&
           std::ranges::all_of(std::span(lines).subspan(1),
                               [](const Row& row) { return is_prime(row[0]); });
  }));
}

TEST_CASE("a total is kept equal to the sum of its parts") {
  CHECK(reaches(100, "5 19\n1 2 4 3 9\n", [](const Rows& lines) {
    return lines.size() == 2 &&
           lines[0] == Row{std::ssize(lines[1]), std::reduce(lines[1].begin(), lines[1].end())} &&
           std::ranges::all_of(lines[1],
                               [](std::int64_t part) { return within(part, 1, 1'000'000); });
  }));
}

TEST_CASE("many intervals are made that follow each other without touching") {
  CHECK(reaches(200, "3\n1 3\n5 9\n10 12\n", [](const Rows& lines) {
    std::int64_t end = -1;
    return is_table(lines, 2) &&
           std::ranges::all_of(std::span(lines).subspan(1), [&](const Row& row) {
             return std::exchange(end, row[1]) < row[0] && row[0] < row[1];
           });
  }));
}

TEST_CASE("convex polygons with many corners are made") {
  CHECK(reaches(60, "4\n0 0\n4 0\n5 3\n1 4\n", [](const Rows& lines) {
    if (!is_table(lines, 2) || !within(lines[0][0], 3, 100)) return false;
    const auto corners = std::span(lines).subspan(1);
    Row from = corners.back();
    for (const Row& to : corners) {
      const auto is_on_the_left = [&](const Row& other) {
        return (to[0] - from[0]) * (other[1] - from[1]) > (to[1] - from[1]) * (other[0] - from[0]);
      };
      if (std::ranges::count_if(corners, is_on_the_left) + 2 != std::ssize(corners)) return false;
      from = to;
    }
    return true;
  }));
}

TEST_CASE("polygons with many corners are made whose sides do not cross") {
  const auto side_of = [](const Row& from, const Row& to, const Row& point) {
    return (to[0] - from[0]) * (point[1] - from[1]) > (to[1] - from[1]) * (point[0] - from[0]);
  };
  const auto is_valid = [&](const Rows& lines) {
    if (!is_table(lines, 2) || !within(lines[0][0], 3, 100)) return false;
    const auto corner = [&](std::size_t index) { return lines[1 + index % (lines.size() - 1)]; };
    const auto separates = [&](std::size_t side, std::size_t other) {
      return side_of(corner(side), corner(side + 1), corner(other)) !=
             side_of(corner(side), corner(side + 1), corner(other + 1));
    };
    std::int64_t area = 0;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
      area += corner(i)[0] * corner(i + 1)[1] - corner(i)[1] * corner(i + 1)[0];
      for (std::size_t j = i + 2 == lines.size() ? 1 : 0; j + 1 < i; ++j) {
        if (separates(i, j) && separates(j, i)) return false;
      }
    }
    return area > 0;
  };
  CHECK(reaches(100, "5\n0 0\n6 0\n3 2\n7 5\n1 4\n", is_valid));
}

TEST_CASE("many circles are made that do not touch, although no rule says so") {
  const auto is_valid = [](const Rows& lines) {
    if (!is_table(lines, 3) || !within(lines[0][0], 1, 500)) return false;
    for (auto one = lines.begin() + 1; one != lines.end(); ++one) {
      const auto touches = [&circle = *one](const Row& other) {
        const Row gap = {circle[0] - other[0], circle[1] - other[1], circle[2] + other[2]};
        return gap[0] * gap[0] + gap[1] * gap[1] <= gap[2] * gap[2];
      };
      if ((*one)[2] < 5000 || std::any_of(lines.begin() + 1, one, touches)) return false;
    }
    return true;
  };
  CHECK(std::ranges::any_of(explore("2\n0 0 5000\n20000 300 6000\n", is_valid, 30),
                            [](const Rows& input) { return input[0][0] >= 100; }));
}

TEST_CASE("two lists of edges are not taken for one, although small inputs fit both") {
  const auto is_valid = [](const Rows& lines) {
    if (lines[0].size() != 2 || !within(lines[0][0], 2, 30) ||
        2 * lines[0][1] + 1 != std::ssize(lines)) {
      return false;
    }
    std::set<std::pair<bool, std::set<std::int64_t>>> edges;
    std::int64_t index = 0;
    return std::ranges::all_of(std::span(lines).subspan(1), [&](const Row& edge) {
      return edge.size() == 2 && within(edge[0], 1, lines[0][0]) && edge[0] != edge[1] &&
             within(edge[1], 1, lines[0][0]) &&
             edges.insert({index++ < lines[0][1], {edge[0], edge[1]}}).second;
    });
  };
  CHECK(std::ranges::any_of(explore("4 3\n1 2\n2 3\n4 3\n1 2\n4 1\n2 3\n", is_valid, 40),
                            [](const Rows& input) { return input[0][1] >= 200; }));
}

TEST_CASE("long runs of queries are made that remove only what was added") {
  const auto is_valid = [](const Rows& lines) {
    std::multiset<std::int64_t> bag;
    const auto can_run = [&](const Row& query) {
      if (query.size() == 2 && query[0] == 2) return !bag.extract(query[1]).empty();
      if (query.size() != 3 || query[0] != 1 || !within(query[1], 1, 1'000'000)) return false;
      bag.insert(query[1]);
      return within(query[2], 1, 9);
    };
    return lines[0] == Row{std::ssize(lines) - 1} &&
           std::ranges::all_of(std::span(lines).subspan(1), can_run);
  };
  const auto removes_many = [](Rows input) {
    std::erase_if(input, [](const Row& line) { return line.size() != 2; });
    return distinct_values_in(input) >= 50;
  };
  CHECK(std::ranges::any_of(explore("5\n1 5 1\n1 3 7\n2 5\n1 8 2\n2 3\n", is_valid, 30),
                            removes_many));
}

TEST_CASE("a format that fits the example by chance gives way to the right one") {
  // Two rows of 2^n numbers look like n rows of four, or like rows of 2n.
  CHECK(reaches(60, "2\n1 2 3 4\n5 6 7 8\n", [](const Rows& lines) {
    return lines.size() == 3 && lines[0].size() == 1 && within(lines[0][0], 0, 8) &&
           std::ranges::all_of(std::span(lines).subspan(1), [&](const Row& row) {
             return std::ssize(row) == 1 << lines[0][0] && within(std::ranges::min(row), 0, 999) &&
                    within(std::ranges::max(row), 0, 999);
           });
  }));
}

TEST_CASE(
    "the same seed gives the same inputs on any number of jobs, and another seed gives others") {
  const PlayedProblem problem{.is_valid = [](const Rows& lines) { return is_table(lines, 2); },
                              .solve = [](const Rows& lines) { return lines.back().back() % 5; }};
  const auto knowledge_after = [&](int jobs, std::uint64_t seed) {
    Engine engine(problem.options({"2\n1 2\n3 4\n"}, seed));
    const auto gate = problem.gate(jobs);
    for (int batch = 0; batch < 6; ++batch) engine.run_batch(*gate, {.most_bytes = 20'000});
    return std::tuple(engine.state().corpus.inputs(), gate->counters().passed,
                      gate->counters().refused);
  };
  CHECK(knowledge_after(1, 7) == knowledge_after(3, 7));
  CHECK(knowledge_after(1, 7) != knowledge_after(1, 8));
}

TEST_CASE("a problem with few inputs is exhausted, and none of them is run twice") {
  std::multiset<std::string> runs;
  const PlayedProblem problem{.is_valid =
                                  [](const Rows& lines) {
                                    return lines.size() == 1 && lines[0].size() == 1 &&
                                           within(lines[0][0], 1, 9);
                                  },
                              .on_run = [&](const std::string& input) { runs.insert(input); }};
  EngineOptions options = problem.options({"3\n"});
  options.left_out = {"edit"};
  Engine engine(options);
  const auto gate = problem.gate();
  for (int batch = 0; batch < 2000 && !engine.is_exhausted(); ++batch) engine.run_batch(*gate, {});
  CHECK(engine.is_exhausted());
  for (int value = 1; value <= 9; ++value) CHECK(runs.count(std::to_string(value) + "\n") == 1);
  CHECK_FALSE(gate->statistics().contains("edit"));
}

TEST_CASE(
    "without a validator, inputs keep to the examples' ranges, and a failure is not validated") {
  Rows last;
  const PlayedProblem problem{
      .fails = [](const Rows& lines) { return lines[0][0] == 2 && lines[1][0] == 50; },
      .on_run =
          [&](const std::string& input) {
            last = rows_of(input);
            CHECK(
                (last[0] == Row{std::ssize(last[1])} && within(std::ranges::max(last[1]), 1, 50)));
          }};
  Engine engine(problem.options({"4\n7 50 3 7\n", "1\n9\n"}));
  const auto gate = problem.gate();
  std::optional<Failure> failure;
  for (int batch = 0; batch < 50 && !failure; ++batch) failure = engine.run_batch(*gate, {});
  REQUIRE(failure);
  CHECK_FALSE(failure->is_validated);
}

TEST_CASE(
    "a generator is given up, with a warning, if it ignores its seed or makes only invalid "
    "inputs") {
  const PlayedProblem problem{.is_valid = [](const Rows& lines) { return lines[0].size() == 1; }};
  const auto printing = [](const std::string& name,
                           const std::function<std::string(std::uint32_t)>& text) {
    return Generator{.name = name,
                     .run = [text](std::uint32_t seed) { return Generator::Output{text(seed)}; }};
  };
  EngineOptions options = problem.options({});
  options.generators = {printing("same", [](auto) { return "5\n"; }),
                        printing("wrong", [](auto seed) { return std::to_string(seed) + " 1\n"; }),
                        printing("good", [](auto seed) { return std::to_string(seed) + "\n"; })};
  Engine engine(options);
  const auto gate = problem.gate();
  for (int batch = 0; batch < 4; ++batch) engine.run_batch(*gate, {});
  CHECK(engine.state().warnings ==
        std::vector<std::string>{
            "the generator same ignores its seed, and prints the same input each time",
            "the generator wrong makes only invalid inputs: no"});
  CHECK(gate->statistics().at("compose").valid > 0);

  options.generators[1].is_essential = true;
  Engine strict(options);
  const auto run_all = [&] {
    for (int batch = 0; batch < 4; ++batch) strict.run_batch(*gate, {});
  };
  CHECK_THROWS_WITH(run_all(), has("wrong makes only invalid inputs"));
}

}  // namespace
}  // namespace joink::search
