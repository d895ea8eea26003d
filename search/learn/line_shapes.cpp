#include "search/learn/line_shapes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "common/text/words.hpp"

namespace joink::search {
namespace {

constexpr std::size_t widest_head = 12;
constexpr std::size_t most_keys = 8;
constexpr std::size_t widest_short_row = 5;
constexpr std::size_t widest_plain_line = 4;  // A wider line may well be a list.
constexpr std::size_t longest_head_of_list = 3;
constexpr std::size_t widest_item = 3;
constexpr std::size_t longest_tail = 2;
constexpr std::size_t most_weighed_lines = 24;

// What each feature adds to the cost of a guess.
namespace cost {
constexpr double token = 0.7;
constexpr double fixed_count = 5;
constexpr double free_count = 3.5;
constexpr double free_count_at_start = 4.5;
constexpr double free_count_after_lone_number = 5;  // Such a number nearly always counts.
constexpr double first_use_of_count = 0.3;
constexpr double further_use_of_count = 0.7;
constexpr double fixed_list = 4;
constexpr double free_list = 4;
constexpr double free_line_of_numbers = 1.2;  // Lists of numbers nearly always have a count.
constexpr double free_line_of_words = 0.5;
constexpr double end_mark = 1;
constexpr double short_row_as_list = 0.9;  // Edges and queries have some count's length by chance.
constexpr double head_before_foreign_list = 1.5;
constexpr double long_head_before_list = 0.5;
constexpr double counted_word = -0.4;
constexpr double counted_short_number = 2;  // It too has some count's length by chance.
constexpr double free_word = 1;
constexpr double numbers_as_words = 2.5;
constexpr double width_of_query = 0.6;
constexpr double numeric_keys = 0.5;
constexpr double key = 0.2;
constexpr double high_numeric_key = 0.8;
constexpr double share_of_cheaper_queries = 0.25;
}  // namespace cost

constexpr std::array<std::pair<Formula, double>, 7> formula_costs = {{
    {{}, 0},
    {{.offset = -1}, 0.6},
    {{.offset = 1}, 1.6},
    {{.factor = 2}, 1.6},
    {{.is_power_of_two = true}, 2},
    {{.factor = 2, .offset = -1}, 2.6},
    {{.factor = 3}, 2.6},
}};

bool has_only_words(const ExampleLine& line) {
  return std::ranges::all_of(*line.tokens, [](const std::string& token) {
    return token.empty() || (!number_of(token) && std::ranges::any_of(token, is_alphanumeric));
  });
}

// Guesses one shape for some lines. The fields of the head are numbered from `first_field_` on, so
// a count can name a token of its own line before any field has been added.
class ShapeGuesser {
 public:
  ShapeGuesser(const Constraints& format, NodeId parent, const std::vector<ExampleLine>& lines,
               std::optional<std::string> key, const std::vector<FieldId>& scope = {})
      : format_(format), parent_(parent), lines_(lines), key_(std::move(key)) {
    weigh_forms(scope);
  }

  // Copying a format is dear, so only guesses that cost at most so much are built.
  std::vector<Guess> guesses_up_to(double most_cost) const {
    std::vector<Guess> guesses;
    for (const auto& [price, form] : forms_) {
      if (price <= most_cost) add_shape(guesses.emplace_back(format_, price).format, form);
    }
    return guesses;
  }

  // The format is the one that it was made with, or a copy. Returns the cost.
  double add_cheapest_to(Constraints& format) const {
    add_shape(format, forms_.begin()->second);
    return forms_.begin()->first;
  }

 private:
  void weigh_forms(const std::vector<FieldId>& scope) {
    const std::size_t first_width = width(lines_.front());
    const bool is_even = all([&](const ExampleLine& line) { return width(line) == first_width; });
    const bool are_short_rows = is_even && first_width <= widest_short_row &&
                                format_.nodes[parent_].kind != Node::Kind::Block;
    const bool is_wide = first_width > widest_plain_line;
    if (is_even && first_width <= widest_head) add_heads(first_width, scope);
    if (is_even && is_wide) add({.stride = 1, .list = {.fixed = first_width}}, cost::fixed_list);
    for (std::size_t head = 0; head <= std::min(longest_head_of_list, first_width); ++head) {
      add_lists(head, scope, are_short_rows ? cost::short_row_as_list : 0);
    }
    if (!is_even || forms_.empty() || is_wide) add_free_lists();
  }

  // A line is a token for each field of its head; a list whose items have `stride` fields; and a
  // token for each field of its tail.
  struct Form {
    std::size_t head = 0;
    std::size_t stride = 0;
    CountGuess list;
    std::size_t tail = 0;
    std::optional<CountGuess> letters;  // This counts the letters of the head's last token.
    bool is_text = false;               // The whole line is one value, as a name with blanks is.

    std::size_t fields() const { return head + stride + tail; }
    bool counts_letters_of(std::size_t index) const { return letters && index + 1 == head; }
  };

  template <class Test>
  bool all(Test test) const {
    return std::ranges::all_of(lines_, test);
  }

  std::size_t width(const ExampleLine& line) const { return line.tokens->size() - skipped_; }
  const std::string& token(const ExampleLine& line, std::size_t column) const {
    return (*line.tokens)[skipped_ + column];
  }

  bool has_length(const ExampleLine& line, const CountGuess& count, std::size_t length) const {
    if (count.field < first_field_) return count.length_after(*line.before) == length;
    const std::optional<Number> own = number_of(token(line, count.field - first_field_));
    return own && count.formula.length_at(*own) == length;
  }

  std::vector<FieldId> with_own(std::vector<FieldId> scope, std::size_t columns) const {
    for (std::size_t column = 0; column < columns; ++column) scope.push_back(first_field_ + column);
    return scope;
  }

  void add_heads(std::size_t head, const std::vector<FieldId>& scope) {
    add({.head = head}, cost::token * static_cast<double>(head));
    if (head == 0) return;
    for (const CountGuess& count : given_counts(with_own(scope, head - 1))) {
      if (count.formula.is_power_of_two || !all([&](const ExampleLine& line) {
            return has_length(line, count, token(line, head - 1).size());
          })) {
        continue;
      }
      const bool is_telling = !all([&](const ExampleLine& line) {
        return token(line, head - 1).size() < 3 && number_of(token(line, head - 1));
      });
      add({.head = head, .letters = count},
          cost::token * static_cast<double>(head) + count.cost_in(format_) +
              (is_telling ? cost::counted_word : cost::counted_short_number));
    }
  }

  void add_lists(std::size_t head, const std::vector<FieldId>& scope, double doubt) {
    for (const CountGuess& count : given_counts(with_own(scope, head))) {
      const bool is_own = count.field >= first_field_;
      for (std::size_t stride = 1; stride <= (is_own ? widest_item : 1); ++stride) {
        const bool fits = all([&](const ExampleLine& line) {
          const std::size_t tokens = head == 0 && *line.tokens == Tokens{""} ? 0 : width(line);
          return tokens >= head && (tokens - head) % stride == 0 &&
                 has_length(line, count, (tokens - head) / stride);
        });
        if (!fits || all([&](const ExampleLine& line) { return width(line) == head; })) continue;
        add({.head = head, .stride = stride, .list = count},
            cost::token * static_cast<double>(head + stride) + count.cost_in(format_) +
                (head > 0 && !is_own ? cost::head_before_foreign_list : 0) +
                (head > 1 ? cost::long_head_before_list : 0) + doubt);
      }
    }
  }

  // A list without a count is often followed by a mark, as in "3 5 0" or "a b -> c".
  void add_free_lists() {
    const CountGuess free{.kind = CountGuess::Kind::Free};
    const bool are_numbers =
        all([](const ExampleLine& line) { return number_of(line.tokens->back()).has_value(); });
    const auto lines = static_cast<double>(std::min(lines_.size(), most_weighed_lines));
    const double price =
        cost::free_list +
        (are_numbers ? cost::free_line_of_numbers : cost::free_line_of_words) * lines;
    add({.stride = 1, .list = free}, price);
    if (!key_ && all(has_only_words)) add({.head = 1, .is_text = true}, price);
    for (std::size_t tail = 1; tail <= longest_tail && lines_.size() > 1; ++tail) {
      const auto mark_of = [&](const ExampleLine& line) { return token(line, width(line) - tail); };
      if (all([&](const ExampleLine& line) {
            return width(line) >= tail && mark_of(line) == mark_of(lines_.front());
          })) {
        add({.stride = 1, .list = free, .tail = tail}, price / 2 + cost::end_mark);
      }
    }
  }

  // How many of a field's tokens are numbers, and how many it has. The form's fields are counted
  // through the head, the list and the tail.
  std::pair<std::size_t, std::size_t> numbers_in_field(const Form& form, std::size_t index) const {
    std::pair<std::size_t, std::size_t> tally;
    const bool in_list = index >= form.head && index < form.head + form.stride;
    for (const ExampleLine& line : lines_) {
      if (in_list && *line.tokens == Tokens{""}) continue;
      const std::size_t first =
          index < form.head + form.stride ? index : width(line) + index - form.fields();
      const std::size_t end = in_list ? width(line) - form.tail : first + 1;
      for (std::size_t at = first; at < end; at += std::max<std::size_t>(form.stride, 1)) {
        tally.first += number_of(token(line, at)) ? 1 : 0;
        ++tally.second;
      }
    }
    return tally;
  }

  // Adds the line with numeric fields, and returns its list, if it has one.
  std::optional<NodeId> add_line(Constraints& format, const Form& form) const {
    const auto add_fields = [&](NodeId parent, std::size_t count) {
      for (std::size_t i = 0; i < count; ++i) format.add_field(parent, Field::Kind::Numeric);
    };
    const NodeId line = format.add(parent_, Node::Kind::Line);
    if (key_) format.add_text(line, *key_);
    add_fields(line, form.head);
    if (form.stride == 0) return std::nullopt;
    const NodeId list = format.add(line, Node::Kind::Repeat);
    add_fields(form.stride == 1 ? list : format.add(list, Node::Kind::Block), form.stride);
    add_fields(line, form.tail);
    return list;
  }

  void add(const Form& form, double price) {
    for (std::size_t index = 0; index < form.fields(); ++index) {
      const auto [numbers, tokens] = numbers_in_field(form, index);
      if (numbers == tokens || form.counts_letters_of(index)) continue;
      price += numbers > 0 ? cost::numbers_as_words : cost::free_word;
    }
    forms_.emplace(price, form);
  }

  void add_shape(Constraints& format, const Form& form) const {
    const std::optional<NodeId> list = add_line(format, form);
    for (std::size_t index = 0; index < form.fields(); ++index) {
      const auto [numbers, tokens] = numbers_in_field(form, index);
      const bool is_counted = form.counts_letters_of(index);
      if (numbers == tokens && !is_counted) continue;
      Field& word = format.fields[first_field_ + index];
      word.kind = Field::Kind::Word;
      word.takes_blanks = form.is_text;
      (is_counted ? *form.letters : CountGuess{.kind = CountGuess::Kind::Free})
          .give_to(format, word.node);
    }
    if (list) form.list.give_to(format, *list);
  }

  const Constraints& format_;
  NodeId parent_;
  const std::vector<ExampleLine>& lines_;
  std::optional<std::string> key_;
  std::size_t skipped_ = key_ ? 1 : 0;
  FieldId first_field_ = format_.fields.size();
  std::multimap<double, Form> forms_;  // The keys are their costs.
};

// Lines such as "1 l r" and "2 x", whose first token says what follows.
std::optional<Guess> guess_keyed(const Constraints& format, NodeId parent,
                                 const std::vector<ExampleLine>& lines) {
  std::map<std::string, std::vector<ExampleLine>> by_key;
  std::set<std::size_t> widths;
  for (const ExampleLine& line : lines) {
    const std::string& key = line.tokens->front();
    by_key[key].push_back(line);
    widths.insert(line.tokens->size());
    const bool is_a_value = key.size() > 1 && (number_of(key) || is_digit(key.front()));
    if (is_a_value || by_key.size() > most_keys) return std::nullopt;
  }
  if (*widths.rbegin() == 1) return std::nullopt;
  const bool is_numeric = number_of(by_key.begin()->first).has_value();
  Guess keyed{format, cost::width_of_query * static_cast<double>(widths.size()) +
                          (is_numeric ? cost::numeric_keys : 0)};
  const NodeId choice = keyed.format.add(parent, Node::Kind::Choice);
  double dearest = 0;
  double total = 0;
  for (const auto& [key, its_lines] : by_key) {
    if (number_of(key).has_value() != is_numeric) return std::nullopt;
    const double price =
        ShapeGuesser(keyed.format, choice, its_lines, key).add_cheapest_to(keyed.format);
    keyed.cost += is_numeric && number_of(key) > 2 ? cost::high_numeric_key : cost::key;
    dearest = std::max(dearest, price);
    total += price;
  }
  keyed.cost += dearest + cost::share_of_cheaper_queries * (total - dearest);
  return keyed;
}

}  // namespace

Number CountGuess::length_after(const Values& values) const {
  return kind == Kind::Fixed ? fixed
                             : formula.length_at(values.latest[field].number.approximately());
}

double CountGuess::cost_in(const Constraints& format) const {
  if (kind == Kind::Fixed) return cost::fixed_count;
  if (kind == Kind::Free) {
    if (format.nodes.size() == 1) return cost::free_count_at_start;
    const bool ignores_first_number = format.fields.size() == 1 && !format.is_count(0) &&
                                      format.fields.front().kind == Field::Kind::Numeric;
    return ignores_first_number ? cost::free_count_after_lone_number : cost::free_count;
  }
  return std::ranges::find(formula_costs, formula, &std::pair<Formula, double>::first)->second +
         (format.is_count(field) ? cost::further_use_of_count : cost::first_use_of_count);
}

void CountGuess::give_to(Constraints& format, NodeId node) const {
  if (kind == Kind::Free) {
    format.free_count(node);
  } else {
    format.nodes[node].count.length = kind == Kind::Fixed ? constant(fixed) : formula.of(field);
  }
}

std::vector<CountGuess> given_counts(const std::vector<FieldId>& scope) {
  std::vector<CountGuess> counts;
  for (const auto& [formula, price] : formula_costs) {
    for (const FieldId field : scope) {
      counts.push_back({.kind = CountGuess::Kind::Given, .field = field, .formula = formula});
    }
  }
  return counts;
}

std::vector<Guess> guess_shapes(const Constraints& format, NodeId parent,
                                const std::vector<ExampleLine>& lines,
                                const std::vector<FieldId>& scope, double most_cost) {
  std::vector<Guess> guesses =
      ShapeGuesser(format, parent, lines, std::nullopt, scope).guesses_up_to(most_cost);
  if (format.nodes[parent].kind != Node::Kind::Repeat) return guesses;
  if (auto keyed = guess_keyed(format, parent, lines); keyed && keyed->cost <= most_cost) {
    guesses.push_back(std::move(*keyed));
  }
  return guesses;
}

bool widen_for(Constraints& format, Reader& refuser, const Tokens& line) {
  const Misfit& misfit = refuser.misfit();
  const Node& node = format.nodes[misfit.node];
  if (misfit.kind == Misfit::Kind::NoChoice && node.children.size() < most_keys) {
    const std::vector<ExampleLine> lines = {{&line, nullptr}};
    ShapeGuesser(format, misfit.node, lines, line.front()).add_cheapest_to(format);
    return true;
  }
  if (misfit.kind == Misfit::Kind::LongLine && node.children.size() == 1) {
    const Node& token = format.nodes[node.children.front()];
    return token.kind == Node::Kind::Field && token.count.is_free && has_only_words({&line}) &&
           !std::exchange(format.fields[token.field].takes_blanks, true);
  }
  // Digits that are no number are a string such as 0110, or a very long number.
  if (misfit.kind != Misfit::Kind::NotANumber ||
      format.nodes[node.parent].kind != Node::Kind::Line ||
      refuser.cursor().up_to(' ').find_first_not_of("-0123456789") != std::string::npos ||
      format.is_count(node.field)) {
    return false;
  }
  format.fields[node.field].kind = Field::Kind::Word;
  format.free_count(misfit.node);
  return true;
}

}  // namespace joink::search
