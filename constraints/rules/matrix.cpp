// A square matrix is symmetric.
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

// Its scope is the repeat of the rows, and its notes are the entries so far.
class Symmetric : public Rule {
 public:
  Symmetric(const Constraints& format, FieldId of, NodeId rows)
      : Rule(format, of), columns_(scope) {
    scope = rows;
  }

  bool admits(const Values& values, const Memory& memory) const override {
    const std::optional<Number> mirrored = mirror_image(values, memory);
    return !mirrored || *mirrored == values.latest[field].number.approximately();
  }

  void note(const Values& values, Memory& memory) const override {
    memory.numbers.push_back(values.latest[field].number.approximately());
    if (values.indices[scope] == 1) memory.total = memory.numbers.size();
  }

  void wish(Wishes& wishes) const override { wishes.in_turn = true; }

  void narrow(Range& range, const Values& values, const Memory& memory) const override {
    if (const auto mirrored = mirror_image(values, memory)) range = {*mirrored, *mirrored};
  }

  bool is_special_case(const Beliefs& /*beliefs*/) const override { return true; }

 private:
  // Only an entry below the diagonal has one yet.
  std::optional<Number> mirror_image(const Values& values, const Memory& memory) const {
    const std::size_t row = values.indices[scope] - 1;
    const std::size_t column = values.indices[columns_] - 1;
    const std::size_t at = column * static_cast<std::size_t>(memory.total.floor()) + row;
    return column < row && at < memory.numbers.size() ? std::optional(memory.numbers[at])
                                                      : std::nullopt;
  }

  NodeId columns_;
};

}  // namespace

void propose_matrix(Survey& survey) {
  if (const auto rows = survey.rows_of_square())
    survey.propose<Symmetric>(confidence::likely, *rows);
}

}  // namespace joink::constraints
