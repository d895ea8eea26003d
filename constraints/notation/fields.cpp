#include "constraints/notation/fields.hpp"

#include <algorithm>
#include <utility>

#include "common/text/escape.hpp"

namespace joink::constraints {
namespace {

constexpr Wide most_decimals = 18;

// One place in a chain has new fields, which share their bounds, or else an expression.
struct Link {
  std::vector<FieldId> fields;
  Expression value;
  Expression::Kind to_next = Expression::Kind::AtMost;
};

class FieldsParser {
 public:
  FieldsParser(Outline& outline, NodeId parent) : outline_(outline), parent_(parent) {}

  void parse() {
    if (sees_named_pattern() || sees_bare_pattern()) {
      word();
    } else {
      chain();
    }
    outline_.name_sources(start_);
  }

 private:
  bool sees_named_pattern() {
    return scanner_.looking_ahead([&] {
      if (scanner_.next_name().empty()) return false;
      scanner_.take_name();
      for (int depth = scanner_.take("[") ? 1 : 0; depth > 0 && !scanner_.rest().empty();
           scanner_.skip(1)) {
        depth += scanner_.rest().front() == '[' ? 1 : scanner_.rest().front() == ']' ? -1 : 0;
      }
      return scanner_.sees(":");
    });
  }

  // Unlike (yes|no), the brackets of a bound are followed by a comparison.
  bool sees_bare_pattern() {
    if (!scanner_.sees("(")) return scanner_.sees("[");
    return !scanner_.looking_ahead([&] {
      for (int depth = 0; !scanner_.rest().empty() && scanner_.rest().front() != '\n';
           scanner_.skip(1)) {
        const char sign = scanner_.rest().front();
        if (depth == 0 && std::string_view(",;|}#").find(sign) != std::string_view::npos) break;
        if (depth == 0 && outline_.expressions.take_comparison()) return true;
        depth += sign == '(' || sign == '[' || sign == '{'   ? 1
                 : sign == ')' || sign == ']' || sign == '}' ? -1
                                                             : 0;
      }
      return false;
    });
  }

  FieldId declare(const std::string& name, Field::Kind kind) {
    NodeId parent = parent_;
    if (!name.empty() && scanner_.take("[")) {
      parent = format_.add(parent_, Node::Kind::Repeat);
      outline_.take_count(parent, "the length of " + name);
      scanner_.expect("]");
    }
    const FieldId id = format_.add_field(parent, kind);
    format_.fields[id].name = name.empty() ? "the word" : name;
    format_.fields[id].decimals = 0;
    outline_.expressions.visible.push_back(id);
    return id;
  }

  // A word of one class of letters has the length that its pattern states, as a list has its count.
  void word() {
    const std::string name = scanner_.next_name().empty() ? "" : outline_.take_new_name();
    const FieldId id = declare(name, Field::Kind::Word);
    outline_.expressions.visible.pop_back();
    if (!name.empty()) scanner_.expect(":");
    Clause clause{Clause::Kind::Pattern, start_, "", id, format_.fields[id].node};
    Pattern& pattern = clause.pattern = read_pattern(scanner_, outline_.expressions);
    pattern.for_each_count([&](Expression& count) { outline_.place(count, clause.node, start_); });
    if (!name.empty()) outline_.expressions.visible.push_back(id);
    format_.fields[id].takes_blanks = pattern.all_letters()[' '];
    if (pattern.kind == Regex::Kind::Run && pattern.most == pattern.least) {
      format_.nodes[clause.node].count.length = pattern.least;
    } else {
      const FieldId length = format_.free_count(clause.node);
      format_.fields[length].name = name.empty() ? "the word's length" : "len(" + name + ")";
      if (pattern.kind == Regex::Kind::Run) {
        outline_.add_bound(length, Side::Lower, pattern.least, false, start_);
      }
      if (pattern.kind == Regex::Kind::Run && pattern.most) {
        outline_.add_bound(length, Side::Upper, *pattern.most, false, start_);
      }
    }
    if (format_.fields[id].takes_blanks &&
        (format_.nodes[clause.node].parent != parent_ ||
         format_.nodes[parent_].kind != Node::Kind::Line || scanner_.sees(","))) {
      scanner_.fail_at(start_,
                       "a word that may hold blanks goes on to the end of its line, so nothing can "
                       "follow it there");
    }
    outline_.clauses.push_back(std::move(clause));
    add_words({id});
  }

  Link link() {
    if (!outline_.sees_new_name()) return {{}, outline_.expressions.number()};
    Link shared;
    const auto shares = [&] {
      return scanner_.take(",") && outline_.sees_new_name() && !sees_named_pattern();
    };
    do {
      shared.fields.push_back(declare(outline_.take_new_name(), Field::Kind::Numeric));
    } while (scanner_.looking_ahead(shares) && scanner_.take(","));
    return shared;
  }

  void chain() {
    std::vector<Link> links = {link()};
    std::optional<bool> falls;
    while (const std::optional<Comparison> comparison = outline_.expressions.take_comparison()) {
      if (comparison->kind == Expression::Kind::Different) {
        scanner_.fail("'!=' belongs in a condition, as in 'where u != v'");
      }
      if (comparison->kind != Expression::Kind::Equal &&
          std::exchange(falls, comparison->is_swapped) == !comparison->is_swapped) {
        scanner_.fail("all the comparisons of a chain must point the same way");
      }
      links.back().to_next = comparison->kind;
      links.push_back(link());
    }
    std::vector<FieldId> fields;
    for (const Link& one : links) fields.insert(fields.end(), one.fields.begin(), one.fields.end());
    if (fields.empty()) {
      scanner_.fail_at(start_, scanner_.source_from(start_) +
                                   " reads nothing new; give a field a new name, put a text in "
                                   "quotes, or start a condition with 'where'");
    }
    for (const FieldId id : fields) refuse_lone_element(id);
    const std::vector<Clause> words = take_words(fields);
    for (std::size_t at = 0; at < links.size(); ++at) {
      for (const FieldId id : links[at].fields) add_bounds(links, at, id, falls.value_or(false));
      if (at > 0 && links[at].fields.empty() && links[at - 1].fields.empty()) {
        add_condition(links[at - 1], links[at], falls.value_or(false), fields.front());
      }
    }
    for (const Clause& word : words) {
      if (word.word == "permutation") bound_permutation(word);
      outline_.clauses.push_back(word);
    }
  }

  // In a statement, a_i is any element of a list. Here it would silently be one number.
  void refuse_lone_element(FieldId id) const {
    const std::string& name = format_.fields[id].name;
    if (name.size() != 3 || name.substr(1) != "_i" ||
        format_.enclosing(format_.fields[id].node, Node::Kind::Repeat)) {
      return;
    }
    scanner_.fail_at(start_, name + " would be one number; write " + name.front() +
                                 "[n] for n of them on a line, or put it inside n * { ... }");
  }

  // A statement may repeat what is known already, as in "1 <= k <= n <= 100".
  void add_condition(const Link& left, const Link& right, bool falls, FieldId field) {
    const NodeId node = format_.array_of(field).value_or(format_.fields[field].node);
    Clause clause{Clause::Kind::Where,
                  start_,
                  "",
                  field,
                  node,
                  Comparison{left.to_next, falls}.of(left.value, right.value)};
    if (const std::vector<FieldId> named = clause.test.fields();
        !named.empty() && named.back() >= field) {
      scanner_.fail_at(start_, "say with 'where' how the expressions in this chain compare");
    }
    outline_.place(clause.test, node, start_);
    outline_.clauses.push_back(std::move(clause));
  }

  void add_bounds(const std::vector<Link>& links, std::size_t at, FieldId id, bool falls) {
    const std::size_t first = outline_.clauses.size();
    for (const int step : {-1, 1}) {
      add_bounds_towards(links, at, step, id, (step > 0) != falls ? Side::Upper : Side::Lower);
    }
    const auto is_lower = [](const Clause& clause) {
      return clause.kind == Clause::Kind::LowerBound;
    };
    if (std::any_of(outline_.clauses.begin() + static_cast<std::ptrdiff_t>(first),
                    outline_.clauses.end(), is_lower)) {
      return;
    }
    outline_.add_bound(id, Side::Lower, constant(1), false, start_);
    outline_.clauses.back().is_default = true;
  }

  // A field is bounded by the nearest link that is known when it is read. The fields in between
  // need room too, so in "l < r <= n", l is less than n.
  void add_bounds_towards(const std::vector<Link>& links, std::size_t at, int step, FieldId id,
                          Side side) {
    int strict_steps = 0;
    bool is_equal = true;
    for (std::size_t other = at + step; other < links.size(); other += step) {
      const Expression::Kind kind = links[step > 0 ? other - 1 : other].to_next;
      strict_steps += kind == Expression::Kind::Less ? 1 : 0;
      is_equal &= kind == Expression::Kind::Equal;
      std::vector<Expression> limits;
      for (const FieldId field : links[other].fields) limits.push_back(value_of(field));
      if (limits.empty()) limits.push_back(links[other].value);
      const std::vector<FieldId> named = limits.front().fields();
      if (!named.empty() && named.back() >= id) continue;
      for (const Expression& limit : limits) {
        add_bound(id, side, limit, strict_steps);
        if (is_equal) add_bound(id, side == Side::Upper ? Side::Lower : Side::Upper, limit, 0);
      }
      return;
    }
  }

  void add_bound(FieldId id, Side side, const Expression& limit, int strict_steps) {
    const int room = format_.fields[id].decimals == 0 ? std::max(strict_steps - 1, 0) : 0;
    Expression tighter = plus(limit, side == Side::Upper ? -room : room);
    if (limit.kind == Expression::Kind::Constant) tighter = constant(tighter.number({}));
    outline_.add_bound(id, side, std::move(tighter), strict_steps > 0, start_);
  }

  void bound_permutation(const Clause& word) {
    const std::optional<NodeId> array = format_.array_of(word.field);
    if (!array || format_.nodes[*array].count.is_free || format_.fields[word.field].decimals > 0) {
      scanner_.fail_at(
          word.offset,
          "'permutation' follows an array of a known length, as in 'p[n] permutation'");
    }
    for (const Clause& clause : outline_.clauses) {
      if (clause.field != word.field || clause.kind > Clause::Kind::UpperBound) continue;
      const Expression& limit =
          clause.test.operands[clause.kind == Clause::Kind::LowerBound ? 0 : 1];
      const bool says_the_same =
          clause.test.kind == Expression::Kind::AtMost &&
          limit == (clause.kind == Clause::Kind::LowerBound ? constant(1)
                                                            : format_.nodes[*array].count.length);
      if (!says_the_same) {
        scanner_.fail_at(
            word.offset,
            "a permutation is of 1 to n; for one that starts at 0, write '0 <= p[n] < n distinct'");
      }
      if (clause.kind == Clause::Kind::UpperBound) return;
    }
    outline_.add_bound(word.field, Side::Upper, format_.nodes[*array].count.length, false, start_);
  }

  // The words after a chain concern each of its fields.
  std::vector<Clause> take_words(const std::vector<FieldId>& fields) {
    std::vector<Clause> all;
    for (Clause& word : outline_.take_words({Clause::Kind::OfField})) {
      for (const FieldId id : fields) {
        word.field = id;
        if (word.word != "decimals") all.push_back(word);
        if (word.word == "decimals") set_decimals(format_.fields[id], word);
      }
    }
    return all;
  }

  void add_words(const std::vector<FieldId>& fields) {
    for (Clause& word : take_words(fields)) outline_.clauses.push_back(std::move(word));
  }

  void set_decimals(Field& field, const Clause& word) {
    const Exact& digits = word.test.constant;
    if (field.kind != Field::Kind::Numeric || word.test.kind != Expression::Kind::Constant ||
        !digits.is_whole() || digits.floor() < 0 || digits.floor() > most_decimals) {
      scanner_.fail_at(word.offset, "'decimals' follows a number, and takes a count from 0 to " +
                                        Exact(most_decimals).text());
    }
    field.decimals = static_cast<int>(digits.floor());
  }

  Outline& outline_;
  Scanner& scanner_ = outline_.scanner;
  Constraints& format_ = outline_.format;
  NodeId parent_;
  std::size_t start_ = scanner_.here();
};

}  // namespace

void parse_fields(Outline& outline, NodeId parent) { FieldsParser(outline, parent).parse(); }

}  // namespace joink::constraints
