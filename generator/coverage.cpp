#include "generator/coverage.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "generator/feasibility.hpp"
#include "generator/geometry.hpp"

namespace joink {
namespace {

constexpr std::array edges = {Touch::Left, Touch::Right, Touch::Top, Touch::Bottom, Touch::None};

// These are in the order of Coverage::facts_.
enum class Limit { FewestCases, MostCases, SmallestN, LargestN, LargestK, Empty, Full, Shrinks };

std::string answer_row(Outcome outcome) { return outcome_names[outcome]; }

std::string edge_row(Cell colour, Direction direction, Touch edge) {
  return fmt::format("{:<5}{:<11}{}", colour_name(colour), direction_names[direction],
                     edge == Touch::None ? "no edge" : touch_names[edge] + " edge");
}

std::string longer_row(Cell colour, Direction direction) {
  return fmt::format("{:<5}{:<11}longer than K", colour_name(colour), direction_names[direction]);
}

struct Row {
  std::string title;
  Request wanted;
};

std::vector<Row> answer_rows() {
  std::vector<Row> rows;
  for (const Outcome outcome : outcome_names.values()) {
    rows.push_back({answer_row(outcome), {.answer = outcome}});
  }
  return rows;
}

std::vector<Row> line_rows() {
  std::vector<Row> rows;
  for (const Cell colour : {Cell::Red, Cell::Blue}) {
    for (const Direction direction : direction_names.values()) {
      for (const Touch edge : edges) {
        rows.push_back({edge_row(colour, direction, edge), {.line = direction, .touch = edge}});
      }
      rows.push_back({longer_row(colour, direction), {.line = direction, .longer = true}});
    }
  }
  return rows;
}

}  // namespace

Coverage::Coverage(InputLimits limits, Rotation rotation)
    : limits_(limits),
      rotation_(rotation),
      facts_{{"T = 1"},
             {fmt::format("T = {}", limits.max_cases)},
             {fmt::format("N = {}", smallest_size)},
             {fmt::format("N = {}", limits.max_n)},
             {fmt::format("K = {}", limits.max_n)},
             {"an empty board"},
             {"a full board"}} {
  if (limits.max_n > smallest_size && limits.max_cases > 1) {
    facts_.push_back({"a smaller board after a larger"});
  }
  // The bands break where a run outgrows a machine word of 8, 16, 32 bits and so on.
  for (int low = smallest_size; low <= limits.max_n;) {
    const int end = low == smallest_size ? low + 1 : 2 * low;
    const int high = low == limits.max_n ? low : std::min(end, limits.max_n) - 1;
    bands_.push_back({low == high ? std::to_string(low) : fmt::format("{}-{}", low, high),
                      Range::between(low, high)});
    low = high + 1;
  }
  bands_.push_back({"K = N", {{0, true}, {0, true}}});
}

void Coverage::add_file(std::int64_t cases) {
  ++files_;
  previous_n_ = 0;
  if (cases == 1) ++facts_[static_cast<std::size_t>(Limit::FewestCases)].count;
  if (cases == limits_.max_cases) ++facts_[static_cast<std::size_t>(Limit::MostCases)].count;
}

void Coverage::add_case(const Case& test) {
  ++cases_;
  const int n = test.board.size();
  const int empty = test.board.count(Cell::Empty);
  for (const auto& [limit, reached] : {std::pair{Limit::SmallestN, n == smallest_size},
                                       {Limit::LargestN, n == limits_.max_n},
                                       {Limit::LargestK, test.k == limits_.max_n},
                                       {Limit::Empty, empty == n * n},
                                       {Limit::Full, empty == 0},
                                       {Limit::Shrinks, n < previous_n_}}) {
    const auto index = static_cast<std::size_t>(limit);
    if (reached && index < facts_.size()) ++facts_[index].count;
  }
  previous_n_ = n;

  Outcome outcome = Outcome::Neither;
  std::vector<Streak> deciding;
  for (const Rotation turn : turns_of(rotation_)) {
    const std::vector<Streak> lines = find_lines(fallen_board(test.board, turn), test.k);
    for (const Cell colour : {Cell::Red, Cell::Blue}) {
      const auto count = std::ranges::count(lines, colour, &Streak::colour);
      if (count > 0) outcome = outcome | win_for(colour);
      if (count == 1) deciding.push_back(*std::ranges::find(lines, colour, &Streak::colour));
    }
  }
  for (std::size_t band = 0; band < bands_.size(); ++band) {
    const Range& range = bands_[band].k;
    if (test.k < range.low.resolve(n) || test.k > range.high.resolve(n)) continue;
    ++counts_[{answer_row(outcome), band}];
    for (const Streak& line : deciding) add_deciding_line(line, n, test.k, band);
  }
}

void Coverage::add_deciding_line(const Streak& line, int n, int k, std::size_t band) {
  for (const Touch edge : edges) {
    if (touches(line, edge, n)) ++counts_[{edge_row(line.colour, line.direction, edge), band}];
  }
  if (line.length > k) ++counts_[{longer_row(line.colour, line.direction), band}];
}

bool Coverage::is_possible(const Request& wanted, const Band& band) const {
  Request request = wanted;
  request.max_n = limits_.max_n;
  request.rotation = rotation_;
  request.k = band.k;
  return !why_impossible(request);
}

Coverage::Report Coverage::report() const {
  Report report;
  const auto cell = [&](std::int64_t count, bool possible) {
    report.possible += possible ? 1 : 0;
    report.missed += possible && count == 0 ? 1 : 0;
    return fmt::format("{:>9}", count > 0 ? std::to_string(count) : possible ? "MISSED" : "-");
  };
  std::string text =
      fmt::format("{}, {}; limits N <= {}, T <= {}\n\nLimits\n", count_of(files_, "file"),
                  count_of(cases_, "case"), limits_.max_n, limits_.max_cases);
  for (const Fact& fact : facts_) {
    text += fmt::format("  {:<30}{}\n", fact.title, cell(fact.count, true));
  }

  for (const auto& [heading, rows] :
       {std::pair{"Answers, by K", answer_rows()}, {"Deciding lines, by K", line_rows()}}) {
    text += fmt::format("\n{:<32}", heading);
    for (const Band& band : bands_) text += fmt::format("{:>9}", band.title);
    for (const Row& row : rows) {
      text += fmt::format("\n  {:<30}", row.title);
      for (std::size_t band = 0; band < bands_.size(); ++band) {
        const auto found = counts_.find({row.title, band});
        text +=
            cell(found == counts_.end() ? 0 : found->second, is_possible(row.wanted, bands_[band]));
      }
    }
    text += "\n";
  }
  report.text =
      text + fmt::format("\n{} of {} possible cells missed ('-' marks an impossible one)\n",
                         report.missed, report.possible);
  return report;
}

}  // namespace joink
