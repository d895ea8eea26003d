#include "constraints/notation/parse.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>
#include <utility>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "constraints/notation/fields.hpp"

namespace joink::constraints {
namespace {

class StatementParser {
 public:
  explicit StatementParser(Outline& outline) : outline_(outline) {}

  void whole_text() {
    statements(Constraints::root, false);
    if (!scanner_.is_at_end()) {
      scanner_.fail(scanner_.sees("|") ? "a choice needs braces around it"
                                       : "this brace closes nothing");
    }
    if (format_.nodes[Constraints::root].children.empty()) {
      scanner_.fail("these constraints read nothing");
    }
  }

  // Any field of the whole tree may be named.
  void further_conditions() {
    visible_.resize(format_.fields.size());
    std::iota(visible_.begin(), visible_.end(), 0);
    do {
      const std::size_t start = scanner_.here();
      scanner_.take_word("where");
      if (scanner_.take_word("sum")) {
        sum(start, Constraints::root, 0);
      } else {
        where(start, 0);
      }
    } while (scanner_.take(",") || scanner_.take(";"));
    if (!scanner_.is_at_end()) scanner_.expected("',' and a further condition");
  }

 private:
  bool is_at_end_of_braces() {
    return scanner_.is_at_end() || scanner_.sees("}") || scanner_.sees("|");
  }

  // Braces with one line have just that, and get a block only when a second comes.
  void statements(NodeId parent, bool needs_block) {
    const FieldId first_field = format_.fields.size();
    const std::size_t siblings = format_.nodes[parent].children.size();
    while (!is_at_end_of_braces()) {
      if (scanner_.take(";") || scanner_.take("\n")) continue;
      const std::size_t start = scanner_.here();
      if (scanner_.take_word("where")) {
        where(start, first_field);
      } else if (!scanner_.looking_ahead([&] {
                   return scanner_.take_word("sum") && outline_.expressions.take_comparison();
                 }) &&
                 scanner_.take_word("sum")) {
        sum(start, parent, first_field);
      } else {
        const bool has_line = format_.nodes[parent].children.size() > siblings;
        if (has_line && std::exchange(needs_block, false)) {
          parent = format_.wrap(format_.nodes[parent].children.back(), Node::Kind::Block);
        }
        lines(parent, first_field);
      }
      if (!is_at_end_of_braces() && !scanner_.take(";") && !scanner_.take("\n")) {
        scanner_.expected("',' or ';'");
      }
    }
  }

  // A count is followed by a star and a bracket, before any sign that no count can hold.
  bool sees_repeat(std::string_view bracket) {
    return !scanner_.sees("[") && scanner_.looking_ahead([&] {
      for (int depth = 0; !scanner_.is_at_end();) {
        const char sign = scanner_.rest().front();
        if (std::string_view("\n;\":|<>=").find(sign) != std::string_view::npos ||
            (sign == ',' && depth == 0) || outline_.expressions.take_comparison()) {
          break;
        }
        depth += sign == '(' ? 1 : sign == ')' ? -1 : 0;
        if (!scanner_.take("*")) {
          scanner_.skip(1);
        } else if (scanner_.skip_line_ends(), scanner_.sees("{") || scanner_.sees("[")) {
          return scanner_.sees(bracket);
        }
      }
      return false;
    });
  }

  void lines(NodeId parent, FieldId first_field) {
    const std::size_t start = scanner_.here();
    if (scanner_.sees("{")) {
      braces(parent);
    } else if (sees_repeat("{")) {
      const NodeId repeat = begin_repeat(parent, "the number of rows");
      braces(repeat);
      end_repeat(repeat);
    } else {
      const NodeId line = format_.add(parent, Node::Kind::Line);
      items(line, first_field);
      format_.nodes[line].source = scanner_.source_from(start);
    }
  }

  NodeId begin_repeat(NodeId parent, const std::string& name_of_length) {
    const std::size_t start = scanner_.here();
    const NodeId repeat = format_.add(parent, Node::Kind::Repeat);
    outline_.take_count(repeat, name_of_length);
    scanner_.expect("*");
    outline_.name_sources(start);
    scanner_.skip_line_ends();
    return repeat;
  }

  void end_repeat(NodeId repeat) {
    const std::size_t start = scanner_.here();
    Clause like{Clause::Kind::OfRows};
    like.node = repeat;
    for (Clause& word : outline_.take_words(like)) outline_.clauses.push_back(std::move(word));
    outline_.name_sources(start);
  }

  void braces(NodeId parent) {
    const Scanner::Level level(scanner_);
    const std::size_t start = scanner_.here();
    const std::size_t outer_names = visible_.size();
    scanner_.expect("{");
    NodeId choice = parent;
    for (bool more = true; more;) {
      const std::size_t nodes = format_.nodes.size();
      statements(choice, true);
      if (format_.nodes.size() == nodes) scanner_.expected("a line of the input");
      visible_.resize(outer_names);
      more = scanner_.take("|");
      if (more && choice == parent) {
        choice = format_.wrap(format_.nodes[parent].children.back(), Node::Kind::Choice);
      }
    }
    if (scanner_.is_at_end()) scanner_.fail_at(start, "this brace is never closed");
    scanner_.expect("}");
    if (choice != parent) format_.nodes[choice].source = scanner_.source_from(start);
  }

  void items(NodeId parent, FieldId first_field) {
    do {
      scanner_.skip_line_ends();
      const std::size_t start = scanner_.here();
      if (scanner_.take_word("where")) {
        where(start, first_field);
      } else if (const std::optional<std::string> text = scanner_.take_quoted()) {
        for (std::size_t at = 0, end = 0; at <= text->size(); at = end + 1) {
          end = std::min(text->size(), text->find(' ', at));
          format_.add_text(parent, text->substr(at, end - at));
        }
        outline_.name_sources(start);
      } else if (sees_repeat("[")) {
        list(parent);
      } else if (sees_repeat("{")) {
        scanner_.fail(
            "a repeat in braces starts a line, so it needs a ';' before it; one within a line has "
            "square brackets");
      } else {
        parse_fields(outline_, parent);
      }
    } while (scanner_.take(",") || scanner_.next_name() == "where");
  }

  void list(NodeId line) {
    const Scanner::Level level(scanner_);
    const std::size_t outer_names = visible_.size();
    const NodeId repeat = begin_repeat(line, "the length of the list");
    const std::size_t start = scanner_.here();
    scanner_.expect("[");
    const NodeId block = format_.add(repeat, Node::Kind::Block);
    items(block, format_.fields.size());
    if (format_.nodes[block].children.empty()) scanner_.fail_at(start, "this list reads nothing");
    scanner_.expect("]");
    visible_.resize(outer_names);
    end_repeat(repeat);
  }

  // Returns the node after which the expression is known: the last field that it names, or the
  // whole array if it only looks into that.
  std::pair<FieldId, NodeId> place_of(const Expression& expression, FieldId field) const {
    const std::function<bool(const Expression&)> names_latest = [&](const Expression& part) {
      return (part.kind == Expression::Kind::Field && part.id == field) ||
             std::any_of(part.operands.begin(), part.operands.end(), names_latest);
    };
    const NodeId node = format_.fields[field].node;
    return {field, names_latest(expression) ? node : format_.array_of(field).value_or(node)};
  }

  // A condition is checked as soon as it can be, but within its own braces.
  void where(std::size_t start, FieldId first_field) {
    Clause clause{Clause::Kind::Where, start};
    clause.test = outline_.expressions.condition();
    const std::vector<FieldId> named = clause.test.fields();
    const auto own = std::find_if(visible_.begin(), visible_.end(),
                                  [&](FieldId id) { return id >= first_field; });
    if (own == visible_.end()) {
      scanner_.fail_at(start, "'where' must follow a field within the same braces");
    }
    std::tie(clause.field, clause.node) =
        place_of(clause.test, std::max(*own, named.empty() ? 0 : named.back()));
    outline_.place(clause.test, clause.node, start);
    outline_.clauses.push_back(std::move(clause));
    outline_.name_sources(start);
  }

  void sum(std::size_t start, NodeId parent, FieldId first_field) {
    const std::vector<FieldId> outer = visible_;
    for (FieldId id = first_field; id < format_.fields.size(); ++id) {
      const auto hides_it = [&](FieldId other) {
        return format_.fields[other].name == format_.fields[id].name;
      };
      if (std::none_of(outer.begin(), outer.end(), hides_it)) visible_.push_back(id);
    }
    Expression term = outline_.expressions.summand();
    visible_ = outer;
    const std::optional<Comparison> comparison = outline_.expressions.take_comparison();
    if (!comparison || comparison->kind == Expression::Kind::Different) {
      scanner_.expected("'<=', '>=' or '==' and the limit of the sum");
    }
    Expression limit = outline_.expressions.number();
    const std::vector<FieldId> named = term.fields();
    if (named.empty() || named.back() < first_field) {
      scanner_.fail_at(start, "a sum needs a field that is read within its braces");
    }
    const auto [field, node] = place_of(term, named.back());
    for (const FieldId id : named) {
      if (format_.is_within(node, format_.optional_part_of(
                                      format_.array_of(id).value_or(format_.fields[id].node)))) {
        continue;
      }
      scanner_.fail_at(start, "the fields of a sum must be read together, and " +
                                  format_.fields[id].name + " is not read with " +
                                  format_.fields[field].name);
    }
    outline_.place(term, node, start);
    const NodeId scope = scope_of_sum(node, parent, start);
    outline_.place(limit, scope, start);
    Clause clause{Clause::Kind::Sum,
                  start,
                  "",
                  field,
                  scope,
                  combined(comparison->kind, std::move(term), std::move(limit))};
    clause.is_capped = !comparison->is_swapped;
    clause.term_node = node;
    outline_.clauses.push_back(std::move(clause));
    outline_.name_sources(start);
  }

  // That is the outermost repeat of the term within the braces, or else the repeat of those braces.
  NodeId scope_of_sum(NodeId term, NodeId braces, std::size_t start) const {
    std::optional<NodeId> scope;
    for (NodeId node = format_.nodes[term].parent; node != braces && node != Constraints::root;
         node = format_.nodes[node].parent) {
      if (format_.nodes[node].kind == Node::Kind::Repeat) scope = node;
    }
    if (!scope) scope = format_.enclosing(term, Node::Kind::Repeat);
    if (!scope) {
      scanner_.fail_at(
          start,
          "this is read only once, so there is nothing to add up; write 'where' instead of 'sum'");
    }
    return *scope;
  }

  Outline& outline_;
  Scanner& scanner_ = outline_.scanner;
  Constraints& format_ = outline_.format;
  std::vector<FieldId>& visible_ = outline_.expressions.visible;
};

void add_conditions(const std::vector<std::string>& arguments, Constraints& format) {
  std::string text;
  for (const std::string& argument : arguments) text += (text.empty() ? "" : " ") + argument;
  Scanner scanner(text, "the validator's arguments");
  // The arguments of another validator, such as max_n=5, are passed over, but n=5 might mean n
  // <= 5.
  bool has_comparison = text.find("==") != std::string::npos;
  for (const std::string_view sign : {"<", ">", "!=", "≤", "≥", "≠"}) {
    has_comparison |= text.find(sign) != std::string::npos;
  }
  for (const Field& field : format.fields) {
    const std::size_t at = (" " + text).find(" " + field.name + "=");
    if (!has_comparison && at != std::string::npos) {
      scanner.fail_at(at, "write '" + field.name + " <= ...' or '" + field.name + " == ...'");
    }
  }
  if (!has_comparison) return;
  Outline outline(scanner, format);
  StatementParser(outline).further_conditions();
  outline.finish();
}

}  // namespace

Constraints parse_constraints(std::string_view text, const std::string& name,
                              const std::vector<std::string>& arguments) {
  Constraints format;
  // A lone carriage return would pass for a blank, and join two lines into one expression.
  const std::string lines = replace_all(replace_all(std::string(text), "\r\n", "\n"), "\r", "\n");
  Scanner scanner(lines, name);
  Outline outline(scanner, format);
  StatementParser(outline).whole_text();
  outline.finish();
  add_conditions(arguments, format);
  return format;
}

}  // namespace joink::constraints
