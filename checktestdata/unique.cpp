#include "checktestdata/unique.hpp"

#include <algorithm>

namespace joink::ctd {
namespace {

// "x[2] = 1, y[2] = 5", for the element that comes at `position` in the first column.
std::string show_tuple(const std::vector<Column>& columns, std::size_t position) {
  std::string text;
  std::size_t passed = 0;
  columns.front().variable->for_each([&](Indices indices, const Value&) {
    if (passed++ != position) return;
    for (const auto& [name, variable] : columns) {
      if (!text.empty()) text += ", ";
      text += element_name(name, indices) + " = " + variable->find(indices)->show();
    }
  });
  return text;
}

}  // namespace

std::optional<std::string> why_not_unique(const std::vector<Column>& columns) {
  const Variable& first = *columns.front().variable;
  const std::size_t width = columns.size();
  std::vector<Value> table(first.size() * width);
  for (std::size_t i = 0; i < width; ++i) {
    std::size_t filled = 0;
    first.for_each([&](Indices indices, const Value&) {
      if (const Value* value = columns[i].variable->find(indices)) {
        table[filled++ * width + i] = *value;
      }
    });
    if (filled != first.size() || filled != columns[i].variable->size()) {
      return columns.front().name + " and " + columns[i].name + " have different indices";
    }
  }

  std::vector<const Value*> tuples(first.size());
  for (std::size_t i = 0; i < tuples.size(); ++i) tuples[i] = &table[i * width];
  std::ranges::stable_sort(tuples, [&](const Value* a, const Value* b) {
    return std::is_lt(std::lexicographical_compare_three_way(a, a + width, b, b + width));
  });
  const auto twin = std::ranges::adjacent_find(
      tuples, [&](const Value* a, const Value* b) { return std::equal(a, a + width, b); });
  if (twin == tuples.end()) return std::nullopt;
  const auto show = [&](const Value* tuple) {
    return show_tuple(columns, (tuple - table.data()) / width);
  };
  return show(twin[1]) + " repeats " + show(twin[0]);
}

}  // namespace joink::ctd
