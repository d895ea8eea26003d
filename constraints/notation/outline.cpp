#include "constraints/notation/outline.hpp"

#include <algorithm>
#include <utility>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

void make_rules(const Clause& clause, Constraints& format, const Scanner& scanner) {
  ClauseReader reader(clause, format, scanner);
#define JOINK_FAMILY(name) parse_##name(reader);
#include "constraints/rules/families.def"
#undef JOINK_FAMILY
  std::vector<std::string>& known = reader.known_words;
  if (clause.word.empty() || std::count(known.begin(), known.end(), clause.word) > 0) return;
  std::sort(known.begin(), known.end());
  known.erase(std::unique(known.begin(), known.end()), known.end());
  reader.fail(quote(clause.word) +
              " is not one of the words that can stand here: " + list_choices(known));
}

void narrow_by(const Clause& clause, Constraints& format) {
  if (clause.kind == Clause::Kind::Pattern) {
    const Count& letters = format.node_of(clause.field).count;
    if (!letters.is_free) return;
    Range& range = format.fields[letters.length.id].range;
    range = range.within(clause.pattern.lengths(format));
  } else if (clause.kind == Clause::Kind::Sum) {
    // No term of a sum passes its limit, unless others may be negative.
    const std::vector<Expression>& sides = clause.test.operands;
    if (clause.is_capped && range_of(sides[0], format).low >= 0) {
      narrow_fields(combined(Expression::Kind::AtMost, sides[0], sides[1]),
                    format.fields[clause.field].node, format);
    }
  } else if (clause.word.empty()) {
    narrow_fields(clause.test, clause.node, format);
  }
}

}  // namespace

bool Outline::sees_new_name() {
  const std::string_view name = scanner.next_name();
  if (name.empty() || name == "index" || name == "where" || expressions.find(name)) return false;
  return !scanner.looking_ahead([&] {
    scanner.take_name();
    const std::initializer_list<std::string_view> signs = {"(", "+", "-", "*", "/", "%", "^"};
    return std::any_of(signs.begin(), signs.end(),
                       [&](std::string_view sign) { return scanner.sees(sign); });
  });
}

std::string Outline::take_new_name() {
  const std::string_view name = scanner.next_name();
  if (name == "sum" || name == "index") {
    scanner.fail(quote(name) + " is a word of the notation; give the field another name");
  }
  if (expressions.find(name)) {
    scanner.fail(quote(name) + " has been read already; give this field another name");
  }
  return scanner.take_name();
}

void Outline::take_count(NodeId repeat, const std::string& name_of_length) {
  const std::size_t start = scanner.here();
  Expression least = expressions.number();
  place(least, format.nodes[repeat].parent, start);
  if (!scanner.take("..")) {
    format.nodes[repeat].count.length = std::move(least);
    return;
  }
  Expression most = expressions.number();
  place(most, format.nodes[repeat].parent, start);
  const FieldId length = format.free_count(repeat);
  format.fields[length].name = name_of_length;
  add_bound(length, Side::Lower, std::move(least), false, start);
  add_bound(length, Side::Upper, std::move(most), false, start);
}

std::vector<Clause> Outline::take_words(const Clause& like) {
  std::vector<Clause> words;
  while (!scanner.next_name().empty() && scanner.next_name() != "where") {
    Clause& clause = words.emplace_back(like);
    clause.offset = scanner.here();
    clause.word = scanner.take_name();
    if (expressions.take_comparison() || scanner.sees("[") || scanner.sees(":")) {
      scanner.fail_at(clause.offset, "a further field needs a ',' or a ';' before it");
    }
    if (clause.word == "decimals") {
      clause.test = expressions.number();
    } else if (scanner.take("(")) {
      // A word may name a field whose braces have ended. The latest of that name is meant.
      do {
        const std::string_view name = scanner.next_name();
        const auto found = std::find_if(format.fields.rbegin(), format.fields.rend(),
                                        [&](const Field& field) { return field.name == name; });
        clause.named.push_back(found == format.fields.rend() ? expressions.take_field()
                                                             : format.fields.rend() - found - 1);
        scanner.take_name();
      } while (scanner.take(","));
      scanner.expect(")");
    }
  }
  return words;
}

void Outline::place(Expression& expression, NodeId node, std::size_t offset) const {
  for (Expression& operand : expression.operands) place(operand, node, offset);
  if (expression.kind == Expression::Kind::Index && expression.id == unknown_repeat) {
    const std::optional<NodeId> repeat = format.enclosing(node, Node::Kind::Repeat);
    if (!repeat) scanner.fail_at(offset, "'index' needs an array or a repeat around it");
    expression.id = *repeat;
  }
  if (expression.kind == Expression::Kind::Field && format.array_of(expression.id) &&
      format.fields[expression.id].node != node) {
    const std::string& name = format.fields[expression.id].name;
    scanner.fail_at(offset, quote(name) + " is an array; write " + name + "[1], " + name +
                                "[index], min(" + name + ") or max(" + name + ")");
  }
}

void Outline::add_bound(FieldId field, Side side, Expression limit, bool is_strict,
                        std::size_t offset) {
  const NodeId node = format.fields[field].node;
  place(limit, node, offset);
  const Comparison comparison{is_strict ? Expression::Kind::Less : Expression::Kind::AtMost,
                              side == Side::Lower};
  clauses.push_back({side == Side::Lower ? Clause::Kind::LowerBound : Clause::Kind::UpperBound,
                     offset, "", field, node, comparison.of(value_of(field), std::move(limit))});
}

void Outline::name_sources(std::size_t start) {
  const std::string source = scanner.source_from(start);
  for (Clause& clause : clauses) {
    if (clause.source.empty()) clause.source = source;
  }
  for (Node& node : format.nodes) {
    const bool is_part_of_line = node.kind >= Node::Kind::Field || node.kind == Node::Kind::Repeat;
    if (node.source.empty() && is_part_of_line) node.source = source;
  }
}

// What a later clause says of one field may narrow another through an earlier clause.
void Outline::finish() {
  for (int round = 0; round < 2; ++round) {
    for (const Clause& clause : clauses) {
      narrow_by(clause, format);
      const auto empty = std::find_if(format.fields.begin(), format.fields.end(),
                                      [](const Field& field) { return field.range.is_empty(); });
      if (empty == format.fields.end()) continue;
      const bool may_be_default =
          std::any_of(clauses.begin(), clauses.end(), [&](const Clause& one) {
            return one.is_default && one.kind == Clause::Kind::LowerBound &&
                   &format.fields[one.field] == &*empty;
          });
      scanner.fail_at(clause.offset,
                      "no input fits, since " + clause.source + " leaves no value for " +
                          empty->name +
                          (may_be_default ? "; its lower bound is 1 unless one is given" : ""));
    }
  }
  for (const Clause& clause : clauses) make_rules(clause, format, scanner);
  for (const Clause& clause : clauses) {
    const Field& field = format.fields[clause.field];
    if (clause.kind != Clause::Kind::LowerBound || field.kind != Field::Kind::Numeric ||
        std::max(field.range.high, -field.range.low) < past_64_bits) {
      continue;
    }
    const bool has_bound = std::any_of(clauses.begin(), clauses.end(), [&](const Clause& one) {
      return one.kind == Clause::Kind::UpperBound && one.field == clause.field;
    });
    scanner.fail_at(
        clause.offset,
        has_bound
            ? field.name + " can need more than 64 bits; read so long a number as a word, as in '" +
                  field.name + ": [1-9][0-9]{0,99}'"
            : field.name + " has no upper bound; give it one, as in '" + field.name + " <= 100'");
  }
}

}  // namespace joink::constraints
