// A square matrix is symmetric.
#include <algorithm>

#include "common/text/escape.hpp"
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

  std::string complaint(const Constraints& format, const Values& values,
                        const Memory& /*memory*/) const override {
    return forbids(describe_latest(format, field, values) + " in row " +
                   std::to_string(values.indices[scope]) + ", unlike its mirror image");
  }
  void print(Printout& printout) const override { printout.words[scope] += " symmetric"; }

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

// Each row is one word.
class SymmetricGrid : public Rule {
 public:
  using Rule::Rule;

  bool admits(const Values& values, const Memory& memory) const override {
    return values.latest[field].word.rfind(start_of_row(memory), 0) == 0;
  }
  void note(const Values& values, Memory& memory) const override {
    memory.row.push_back(values.latest[field]);
  }

  std::string complaint(const Constraints& /*format*/, const Values& values,
                        const Memory& memory) const override {
    return forbids("row " + std::to_string(values.indices[scope]) +
                   " does not start as its column does, with " + quote(start_of_row(memory)));
  }
  void print(Printout& printout) const override { printout.words[scope] += " symmetric"; }

  void fix_word(Draft& /*draft*/, std::string& word, const Memory& memory) const override {
    word.replace(0, memory.row.size(), start_of_row(memory));
  }

 private:
  static std::string start_of_row(const Memory& memory) {
    std::string start;
    for (const Item& above : memory.row) {
      start += above.word.substr(std::min(memory.row.size(), above.word.size()), 1);
    }
    return start;
  }
};

}  // namespace

void parse_matrix(ClauseReader& clause) {
  if (!clause.says(Clause::Kind::OfRows, "symmetric")) return;
  const Constraints& format = clause.format;
  const std::vector<FieldId> columns = clause.columns();
  const FieldId field = columns.front();
  const std::optional<NodeId> array = format.array_of(field);
  const bool is_word = format.fields[field].kind == Field::Kind::Word;
  const Count& width = format.nodes[array.value_or(format.fields[field].node)].count;
  if (columns.size() > 1 || is_word == array.has_value() || width.is_free ||
      !(width.length == format.nodes[clause.node].count.length)) {
    clause.fail("'symmetric' needs a square, such as 'n * { d[n] <= 9 }' or 'n * { [01]{n} }'");
  }
  if (is_word) {
    clause.state<SymmetricGrid>(field).scope = clause.node;
  } else {
    clause.state<Symmetric>(field, clause.node);
  }
}

#ifndef JOINK_STANDALONE
void propose_matrix(Survey& survey) {
  if (const auto rows = survey.rows_of_square()) {
    survey.propose<Symmetric>(confidence::likely, *rows);
  }
}
#endif

}  // namespace joink::constraints
