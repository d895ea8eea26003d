// Holds a running script's variables, and works out its values and tests. A fault of the script is
// an Error without a place, which the interpreter adds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checktestdata/input.hpp"
#include "checktestdata/script.hpp"
#include "checktestdata/variable.hpp"

namespace joink::ctd {

class Evaluator {
 public:
  Evaluator(const Script& script, const Input& input)
      : names_(script.variables), input_(input), variables_(names_.size()) {}

  Value value(const Expression& expression);
  bool holds(const Expression& test);

  // These also require a type.
  Value integer(const Expression& expression);
  Value number(const Expression& expression);
  Value string(const Expression& expression);

  void set(const Expression& element, Value value);
  void unset(const Expression& name) { variables_[name.variable] = {}; }

  // What the variables of a test hold, such as "n = 3; a[2] = 7". It may be empty.
  std::string explain(const Expression& test);

 private:
  Value compute(const Expression& expression);
  Value look_up(const Expression& element);
  Indices push_indices(const Expression& element);
  void pop_indices(const Expression& element);
  Variable& defined(const Expression& name);
  bool compare(const Expression& comparison);
  std::optional<std::string> find_repeat(const Expression& unique);
  void gather_facts(const Expression& expression, std::vector<std::string>& facts);

  const std::vector<std::string>& names_;
  const Input& input_;
  std::vector<Variable> variables_;
  std::vector<Value> indices_;  // This is a stack, so that using an element allocates nothing.
};

}  // namespace joink::ctd
