// One variable of a script. It holds a value for each list of indices, and x is x with none.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "checktestdata/value.hpp"

namespace joink::ctd {

using Indices = std::span<const Value>;  // They are all integers.

class Variable {
 public:
  using Visitor = std::function<void(Indices, const Value&)>;

  std::size_t size() const { return size_; }
  const Value* find(Indices indices) const;
  void set(Indices indices, Value value);
  bool contains(const Value& value);

  // The order is the same each time, until the variable changes.
  void for_each(const Visitor& visit) const;

 private:
  struct Row;
  struct Cell {
    Value value;
    std::unique_ptr<Row> row;  // It holds the elements that have one more index.
  };
  // Indices that count up from about zero go in `dense`, which stops growing once any other comes.
  struct Row {
    std::vector<Cell> dense;
    std::map<Value, Cell> sparse;

    const Cell* find(const Value& index) const;
    Cell& make(const Value& index);
  };

  static void visit_below(const Cell& cell, std::vector<Value>& indices, const Visitor& visit);

  Cell root_;
  std::size_t size_ = 0;
  std::optional<std::map<Value, std::size_t>> counts_;  // They are kept once `contains` is called.
};

// "x" or "x[1,2]".
std::string element_name(const std::string& variable, Indices indices);

}  // namespace joink::ctd
