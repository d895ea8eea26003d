#include "checktestdata/variable.hpp"

#include <utility>

namespace joink::ctd {
namespace {

constexpr std::size_t widest_gap = 8;

// The index as a position in a vector, if it is from 0 and below `limit`.
std::optional<std::size_t> position_below(const Value& index, std::size_t limit) {
  const std::int64_t* small = index.small_integer();
  if (small == nullptr || static_cast<std::size_t>(*small) >= limit) return std::nullopt;
  return *small;
}

}  // namespace

const Variable::Cell* Variable::Row::find(const Value& index) const {
  if (const auto position = position_below(index, dense.size())) return &dense[*position];
  const auto found = sparse.find(index);
  return found == sparse.end() ? nullptr : &found->second;
}

Variable::Cell& Variable::Row::make(const Value& index) {
  const auto position = position_below(index, dense.size() + (sparse.empty() ? widest_gap : 0));
  if (!position) return sparse[index];
  if (*position >= dense.size()) dense.resize(*position + 1);
  return dense[*position];
}

const Value* Variable::find(Indices indices) const {
  const Cell* cell = &root_;
  for (const Value& index : indices) {
    cell = cell->row ? cell->row->find(index) : nullptr;
    if (cell == nullptr) return nullptr;
  }
  return cell->value.is_set() ? &cell->value : nullptr;
}

void Variable::set(Indices indices, Value value) {
  Cell* cell = &root_;
  for (const Value& index : indices) {
    if (!cell->row) cell->row = std::make_unique<Row>();
    cell = &cell->row->make(index);
  }
  if (counts_) {
    ++(*counts_)[value];
    if (cell->value.is_set() && --(*counts_)[cell->value] == 0) counts_->erase(cell->value);
  }
  if (!cell->value.is_set()) ++size_;
  cell->value = std::move(value);
}

bool Variable::contains(const Value& value) {
  if (!counts_) {
    counts_.emplace();
    for_each([&](Indices, const Value& held) { ++(*counts_)[held]; });
  }
  return counts_->contains(value);
}

void Variable::for_each(const Visitor& visit) const {
  std::vector<Value> indices;
  visit_below(root_, indices, visit);
}

void Variable::visit_below(const Cell& cell, std::vector<Value>& indices, const Visitor& visit) {
  if (cell.value.is_set()) visit(indices, cell.value);
  if (!cell.row) return;
  indices.emplace_back();
  for (std::int64_t i = 0; i < std::ssize(cell.row->dense); ++i) {
    indices.back() = Value(i);
    visit_below(cell.row->dense[i], indices, visit);
  }
  for (const auto& [index, below] : cell.row->sparse) {
    indices.back() = index;
    visit_below(below, indices, visit);
  }
  indices.pop_back();
}

std::string element_name(const std::string& variable, Indices indices) {
  std::string list;
  for (const Value& index : indices) list += (list.empty() ? "[" : ",") + index.show();
  return list.empty() ? variable : variable + list + "]";
}

}  // namespace joink::ctd
