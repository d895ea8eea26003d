#include "problem/search/explorer.hpp"

#include <numeric>
#include <set>

#include "common/testing/testing.hpp"
#include "problem/model/disjoint_sets.hpp"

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

}  // namespace
}  // namespace joink::problem
