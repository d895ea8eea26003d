#include "problem/search/explorer.hpp"

#include <numeric>
#include <set>
#include <utility>

#include "common/testing/testing.hpp"
#include "problem/model/disjoint_sets.hpp"
#include "problem/model/primes.hpp"

namespace joink::problem {
namespace {

using Numbers = std::vector<std::int64_t>;
using Validator = std::function<bool(const std::vector<Numbers>& lines)>;

std::vector<Numbers> lines_of(const std::string& input) {
  std::vector<Numbers> lines;
  for (const std::string& line : split_lines(input)) {
    Numbers& numbers = lines.emplace_back();
    for (const std::string& word : split_words(line)) {
      numbers.push_back(parse_integer(word).value_or(-1'000'000'007));
    }
  }
  return lines;
}

using Reference = std::function<std::int64_t(const std::vector<Numbers>& lines)>;

// Its validator gives no reasons.
class SilentJury : public Oracle {
 public:
  SilentJury(const Validator& is_valid, const Reference& solve)
      : is_valid_(is_valid), solve_(solve) {}

  std::optional<std::string> objection(const std::string& input) override {
    const std::vector<Numbers> lines = lines_of(input);
    return !lines.empty() && is_valid_(lines) ? std::nullopt : std::optional("no");
  }

  std::optional<std::string> right_answer(const std::string& input) override {
    return solve_ ? std::to_string(solve_(lines_of(input))) : "";
  }

 private:
  const Validator& is_valid_;
  const Reference& solve_;
};

// Returns the valid inputs of some batches. They are guided if there is a reference.
std::vector<std::vector<Numbers>> explore(const std::string& example, const Validator& is_valid,
                                          int batches, const Reference& solve = nullptr) {
  SilentJury jury(is_valid, solve);
  Explorer explorer({example}, {}, true, 1);
  Random random({2});
  std::vector<std::vector<Numbers>> valid;
  for (int round = 0; round < batches; ++round) {
    const std::vector<Explorer::Proposal> batch = explorer.propose(20'000, solve ? 4 : 0);
    std::vector<Explorer::Outcome> outcomes;
    for (const auto& [hypothesis, plan] : batch) {
      const auto input = plan.guide ? plan.guide(plan.make, jury, random) : plan.make(random);
      Explorer::Outcome& outcome =
          outcomes.emplace_back(Explorer::Outcome{input, jury.objection(input.value_or(""))});
      if (outcome.objection) continue;
      outcome.answer = *jury.right_answer(*input);
      valid.push_back(lines_of(*input));
    }
    explorer.learn(batch, outcomes);
  }
  return valid;
}

bool within(std::int64_t value, std::int64_t low, std::int64_t high) {
  return low <= value && value <= high;
}

TEST_CASE("the limits of a count and of values are learned from a silent validator") {
  const auto is_valid = [](const std::vector<Numbers>& lines) {
    return lines.size() == 2 && lines[0] == Numbers{std::ssize(lines[1])} &&
           within(lines[0][0], 1, 300) && std::ranges::all_of(lines[1], [](std::int64_t value) {
             return within(value, -5000, 1'000'000'000);
           });
  };
  std::set<std::int64_t> counts;
  std::set<std::int64_t> values;
  for (const std::vector<Numbers>& input : explore("3\n1 2 3\n", is_valid, 20)) {
    counts.insert(input[0][0]);
    values.insert(input[1].begin(), input[1].end());
  }
  CHECK((counts.contains(1) && counts.contains(300)));
  CHECK((values.contains(-5000) && values.contains(1'000'000'000)));
}

TEST_CASE("large permutations are made from one small sorted example") {
  const auto is_valid = [](const std::vector<Numbers>& lines) {
    if (lines.size() != 2 || lines[0] != Numbers{std::ssize(lines[1])} || lines[1].size() > 500) {
      return false;
    }
    Numbers sorted = lines[1];
    std::ranges::sort(sorted);
    Numbers identity(sorted.size());
    std::iota(identity.begin(), identity.end(), 1);
    return sorted == identity;
  };
  CHECK(std::ranges::count_if(explore("3\n1 2 3\n", is_valid, 20),
                              [](const std::vector<Numbers>& input) {
                                return input[1].size() >= 100 && !std::ranges::is_sorted(input[1]);
                              }) >= 3);
}

TEST_CASE(
    "large connected graphs without loops or repeated edges are made from one small example") {
  const auto is_valid = [](const std::vector<Numbers>& lines) {
    if (lines[0].size() != 2 || !within(lines[0][0], 1, 1000) ||
        lines[0][1] != std::ssize(lines) - 1) {
      return false;
    }
    const std::int64_t n = lines[0][0];
    DisjointSets sets(n + 1);
    std::set<std::set<std::int64_t>> edges;
    std::int64_t components = n;
    for (const Numbers& edge : std::span(lines).subspan(1)) {
      const bool is_plain =
          edge.size() == 2 && within(edge[0], 1, n) && within(edge[1], 1, n) && edge[0] != edge[1];
      if (!is_plain || !edges.insert({edge[0], edge[1]}).second) return false;
      components -= sets.join(edge[0], edge[1]) ? 1 : 0;
    }
    return components == 1;
  };
  CHECK(std::ranges::count_if(
            explore("4 5\n1 2\n2 3\n3 1\n3 4\n4 2\n", is_valid, 30),
            [](const std::vector<Numbers>& input) { return input[0][0] >= 100; }) >= 3);
}

TEST_CASE("a threshold that only the reference knows is hit exactly") {
  constexpr std::int64_t threshold = 617'283'945'061;
  const auto is_valid = [](const std::vector<Numbers>& lines) {
    return lines.size() == 1 && lines[0].size() == 1 && within(lines[0][0], 1, 1'000'000'000'000);
  };
  const auto inputs =
      explore("5\n", is_valid, 20, [](const auto& lines) { return lines[0][0] / threshold; });
  CHECK(std::ranges::count(inputs, std::vector<Numbers>{{threshold}}) > 0);
}

TEST_CASE("long inputs are reached under a constraint that no rule describes") {
  // Each number changes the balance of an account, which must stay between 0 and 9.
  const auto is_valid = [](const std::vector<Numbers>& lines) {
    std::int64_t balance = 0;
    return lines.size() == 2 && lines[0] == Numbers{std::ssize(lines[1])} &&
           std::ranges::all_of(lines[1], [&](std::int64_t change) {
             return within(change, -9, 9) && change != 0 && within(balance += change, 0, 9);
           });
  };
  const auto inputs = explore("3\n5 -2 4\n", is_valid, 20, [](const auto&) { return 0; });
  CHECK(std::ranges::any_of(inputs, [](const std::vector<Numbers>& input) {
    return input[1].size() >= 30 && std::set(input[1].begin(), input[1].end()).size() >= 8;
  }));
}

// Says whether the first line is one count, and that many lines of this width follow.
bool is_table(const std::vector<Numbers>& lines, std::size_t width) {
  return lines[0] == Numbers{std::ssize(lines) - 1} &&
         std::ranges::all_of(std::span(lines).subspan(1), [&](const Numbers& row) {
           return row.size() == width && std::ranges::all_of(row, [](std::int64_t value) {
                    return within(value, 0, 1'000'000);
                  });
         });
}

std::size_t distinct_values_in(const std::vector<Numbers>& lines) {
  std::set<std::int64_t> values;
  for (const Numbers& line : lines) values.insert(line.begin(), line.end());
  return values.size();
}

// Says whether some valid input has this many different numbers, which no lucky draw gives.
bool reaches(std::size_t values, const std::string& example, const Validator& is_valid) {
  return std::ranges::any_of(explore(example, is_valid, 30), [&](const auto& input) {
    return distinct_values_in(input) >= values;
  });
}

TEST_CASE("a rank is kept within the range that its row names") {
  CHECK(reaches(300, "3\n1 5 3\n2 3 2\n4 4 1\n", [](const std::vector<Numbers>& lines) {
    return is_table(lines, 3) &&
           std::ranges::all_of(std::span(lines).subspan(1), [](const Numbers& row) {
             return within(row[2], 1, row[1] - row[0] + 1);
           });
  }));
}

TEST_CASE("a long list of large primes is made") {
  CHECK(reaches(25, "3\n5\n2\n13\n", [](const std::vector<Numbers>& lines) {
    return is_table(lines, 1) &&
           std::ranges::all_of(std::span(lines).subspan(1),
                               [](const Numbers& row) { return is_prime(row[0]); });
  }));
}

TEST_CASE("a total is kept equal to the sum of its parts") {
  CHECK(reaches(100, "5 19\n1 2 4 3 9\n", [](const std::vector<Numbers>& lines) {
    return lines.size() == 2 &&
           lines[0] ==
               Numbers{std::ssize(lines[1]), std::reduce(lines[1].begin(), lines[1].end())} &&
           std::ranges::all_of(lines[1],
                               [](std::int64_t part) { return within(part, 1, 1'000'000); });
  }));
}

TEST_CASE("many intervals are made that follow each other without touching") {
  CHECK(reaches(200, "3\n1 3\n5 9\n10 12\n", [](const std::vector<Numbers>& lines) {
    std::int64_t end = -1;
    return is_table(lines, 2) &&
           std::ranges::all_of(std::span(lines).subspan(1), [&](const Numbers& row) {
             return std::exchange(end, row[1]) < row[0] && row[0] < row[1];
           });
  }));
}

TEST_CASE("convex polygons with many corners are made") {
  CHECK(reaches(60, "4\n0 0\n4 0\n5 3\n1 4\n", [](const std::vector<Numbers>& lines) {
    if (!is_table(lines, 2) || !within(lines[0][0], 3, 100)) return false;
    const auto corners = std::span(lines).subspan(1);
    Numbers from = corners.back();
    for (const Numbers& to : corners) {
      const auto is_on_the_left = [&](const Numbers& other) {
        return (to[0] - from[0]) * (other[1] - from[1]) > (to[1] - from[1]) * (other[0] - from[0]);
      };
      if (std::ranges::count_if(corners, is_on_the_left) + 2 != std::ssize(corners)) return false;
      from = to;
    }
    return true;
  }));
}

TEST_CASE("long runs of queries are made that remove only what was added") {
  const auto is_valid = [](const std::vector<Numbers>& lines) {
    std::multiset<std::int64_t> bag;
    const auto can_run = [&](const Numbers& query) {
      if (query.size() == 2 && query[0] == 2) return !bag.extract(query[1]).empty();
      if (query.size() != 3 || query[0] != 1 || !within(query[1], 1, 1'000'000)) return false;
      bag.insert(query[1]);
      return within(query[2], 1, 9);
    };
    return lines[0] == Numbers{std::ssize(lines) - 1} &&
           std::ranges::all_of(std::span(lines).subspan(1), can_run);
  };
  const auto removes_many = [](std::vector<Numbers> input) {
    std::erase_if(input, [](const Numbers& line) { return line.size() != 2; });
    return distinct_values_in(input) >= 50;
  };
  CHECK(std::ranges::any_of(explore("5\n1 5 1\n1 3 7\n2 5\n1 8 2\n2 3\n", is_valid, 30),
                            removes_many));
}

TEST_CASE("a layout that fits the example by chance gives way to the right one") {
  // Two rows of 2^n numbers look like n rows of four, or like rows of 2n.
  CHECK(reaches(60, "2\n1 2 3 4\n5 6 7 8\n", [](const std::vector<Numbers>& lines) {
    return lines.size() == 3 && lines[0].size() == 1 && within(lines[0][0], 0, 8) &&
           std::ranges::all_of(std::span(lines).subspan(1), [&](const Numbers& row) {
             return std::ssize(row) == 1 << lines[0][0] && within(std::ranges::min(row), 0, 999) &&
                    within(std::ranges::max(row), 0, 999);
           });
  }));
}

}  // namespace
}  // namespace joink::problem
