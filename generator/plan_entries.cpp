#include "generator/plan_entries.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/board/legality.hpp"
#include "common/text/escape.hpp"
#include "generator/feasibility.hpp"

namespace joink {
namespace {

Board read_board(const Yaml& value) {
  const std::vector<std::string> rows = split_words(value.text());
  const int n = static_cast<int>(rows.size());
  if (n < smallest_size) value.fail(fmt::format("a board needs at least {} rows", smallest_size));
  std::string text;
  for (int row = 0; row < n; ++row) {
    if (rows[row].size() != rows.size() ||
        rows[row].find_first_not_of(".RB") != std::string::npos) {
      value.fail(fmt::format("row {} of the board must be {} of '.', 'R' and 'B', found {}",
                             row + 1, n, quote(rows[row])));
    }
    text += rows[row] + "\n";
  }
  Board board;
  board.assign(n, text);
  return board;
}

std::optional<Case> read_literal(const Yaml& item, const InputLimits& limits, const Plan& plan) {
  item.allow_only({"board", "k", "count"});
  const Yaml& rows = item.at("board");
  Case test{read_board(rows)};
  const int n = test.board.size();
  test.k = static_cast<int>(item.at("k").integer(smallest_size, n));
  for (const Violation& violation : find_violations(test)) {
    const Position at = violation.where.value_or(Position{});
    rows.fail(
        "the board is not legal: " + violation.cause +
        (violation.where ? fmt::format(" (row {}, column {})", at.row + 1, at.column + 1) : ""));
  }
  if (n <= limits.max_n) return test;
  if (!plan.adapt) {
    refuse_misfit(rows,
                  fmt::format("the board has N = {}, and the group allows {}", n, limits.max_n));
  }
  return std::nullopt;
}

void set_field(Request& request, const RequestField& field, const Yaml& value) {
  const std::string text = field.is_switch() ? (value.boolean() ? "true" : "false") : value.text();
  try {
    field.set(request, text);
  } catch (const Error& error) {
    value.fail(field.name + ": " + error.what());
  }
}

std::vector<Request> read_combinations(const Yaml& item, const Request& base) {
  const std::vector<RequestField> fields = request_fields();
  std::vector<std::string> keys = {"count", "board"};
  for (const RequestField& field : fields) keys.push_back(field.name);
  item.allow_only(keys);

  // The fields are taken in the table's order, so that the order of the keys changes no board.
  std::vector<Request> requests = {base};
  for (const RequestField& field : fields) {
    const Yaml* const values = item.find(field.name);
    if (values == nullptr) continue;
    std::vector<Request> extended;
    for (const Request& request : requests) {
      for (const Yaml* value : one_or_many(*values)) {
        set_field(extended.emplace_back(request), field, *value);
      }
    }
    requests = std::move(extended);
  }
  return requests;
}

void fit_to_limits(Request& request, const Yaml& item, bool adapt) {
  for (Bound* bound : {&request.n.low, &request.n.high}) {
    if (bound->resolve(request.max_n) <= request.max_n) continue;
    if (!adapt) {
      refuse_misfit(item.at("n"), fmt::format("the group allows N up to {}", request.max_n));
    }
    *bound = {request.max_n};
  }
}

}  // namespace

void refuse_misfit(const Yaml& value, const std::string& cause) {
  value.fail(cause + "; with 'adapt: true', a plan lowers or leaves out what does not fit");
}

std::vector<PlanEntry> read_entries(const Yaml& item, const InputLimits& limits, const Plan& plan) {
  const Yaml* const count_value = item.find("count");
  const std::int64_t count =
      count_value == nullptr ? 1 : count_value->integer(1, most_cases_in_plan);
  std::vector<PlanEntry> entries;
  if (item.find("board") != nullptr) {
    if (const auto test = read_literal(item, limits, plan)) {
      entries.push_back({item.where(), *test, count});
    }
    return entries;
  }
  std::string reason;
  for (Request& request :
       read_combinations(item, {.max_n = limits.max_n, .rotation = plan.rotation})) {
    fit_to_limits(request, item, plan.adapt);
    if (auto why = why_impossible(request)) {
      reason = std::move(*why);
    } else {
      entries.push_back({item.where(), request, count});
    }
  }
  if (entries.empty() && !plan.adapt) refuse_misfit(item, "impossible request: " + reason);
  return entries;
}

std::vector<const Yaml*> one_or_many(const Yaml& value) {
  if (value.kind() != Yaml::Kind::List) return {&value};
  if (value.items().empty()) value.fail("the list is empty");
  std::vector<const Yaml*> items;
  for (const Yaml& item : value.items()) items.push_back(&item);
  return items;
}

}  // namespace joink
