#include "problem/search/explorer.hpp"

#include <numeric>
#include <sstream>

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

// The valid inputs of some batches, from a validator that gives no reasons.
std::vector<std::vector<Numbers>> explore(const std::string& example, const Validator& is_valid,
                                          int batches) {
  Explorer explorer({example}, {}, true, 1);
  Random random({2});
  std::vector<std::vector<Numbers>> valid;
  for (int round = 0; round < batches; ++round) {
    const std::vector<Explorer::Proposal> batch = explorer.propose(20'000);
    std::vector<Explorer::Outcome> outcomes;
    for (const Explorer::Proposal& proposal : batch) {
      Explorer::Outcome& outcome =
          outcomes.emplace_back(Explorer::Outcome{proposal.plan.make(random)});
      const std::vector<Numbers> lines = lines_of(outcome.input.value_or(""));
      if (!lines.empty() && is_valid(lines)) {
        valid.push_back(lines);
      } else {
        outcome.objection = "no";
      }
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

}  // namespace
}  // namespace joink::problem
