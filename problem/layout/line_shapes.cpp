#include "problem/layout/line_shapes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/text/words.hpp"

namespace joink::problem {
namespace {

constexpr std::size_t widest_head = 12;
constexpr std::size_t most_keys = 8;
constexpr double token_cost = 0.7;

// Guesses one shape for some lines. The fields of the head are numbered from `first_field_` on, so
// a count can name a token of its own line before any field has been added.
class ShapeGuesser {
 public:
  ShapeGuesser(const Layout& layout, std::size_t part, const std::vector<ExampleLine>& lines,
               std::optional<std::string> key)
      : layout_(layout), part_(part), lines_(lines), key_(std::move(key)) {}

  // The cheapest guess comes first.
  std::vector<Guess> guess(const std::vector<FieldId>& scope) {
    const std::size_t first_width = width(lines_.front());
    const bool is_even = all([&](const ExampleLine& line) { return width(line) == first_width; });
    // Short rows, such as edges and queries, often have the length of some count by chance.
    const bool are_short_rows = is_even && first_width <= 5 && !layout_.parts[part_].is_once();
    if (is_even && first_width <= widest_head) add_heads(first_width, scope);
    if (is_even && first_width > 4) add({.stride = 1, .list = {.fixed = first_width}}, 4);
    for (std::size_t head = 0; head <= std::min<std::size_t>(3, first_width); ++head) {
      add_lists(head, scope, are_short_rows ? 0.9 : 0);
    }
    if (!is_even || guesses_.empty() || first_width > 4) add_free_lists();
    std::ranges::stable_sort(guesses_, {}, &Guess::cost);
    return std::move(guesses_);
  }

 private:
  struct Form {
    std::size_t head = 0;
    std::size_t stride = 0;
    Count list;
    std::size_t tail = 0;
    std::optional<Count> letters;  // This counts the letters of the head's last token.
  };

  template <class Test>
  bool all(Test test) const {
    return std::ranges::all_of(lines_, test);
  }

  std::size_t width(const ExampleLine& line) const { return line.tokens->size() - skipped_; }
  const std::string& token(const ExampleLine& line, std::size_t column) const {
    return (*line.tokens)[skipped_ + column];
  }

  bool has_length(const ExampleLine& line, const Count& count, std::size_t length) const {
    if (count.field < first_field_) return line.reader->length_of(count) == length;
    const std::optional<Number> own = number_of(token(line, count.field - first_field_));
    return own && count.length_at(*own) == length;
  }

  std::vector<FieldId> with_own(std::vector<FieldId> scope, std::size_t columns) const {
    for (std::size_t column = 0; column < columns; ++column) scope.push_back(first_field_ + column);
    return scope;
  }

  void add_heads(std::size_t head, const std::vector<FieldId>& scope) {
    add({.head = head}, token_cost * static_cast<double>(head));
    if (head == 0) return;
    for (const Count& count : given_counts(with_own(scope, head - 1))) {
      if (count.formula == Formula::PowerOfTwo || !all([&](const ExampleLine& line) {
            return has_length(line, count, token(line, head - 1).size());
          })) {
        continue;
      }
      // A short number often has the length of some count by chance.
      const bool is_telling = !all([&](const ExampleLine& line) {
        return token(line, head - 1).size() < 3 && number_of(token(line, head - 1));
      });
      add({.head = head, .letters = count}, token_cost * static_cast<double>(head) +
                                                cost_of_count(layout_, count) +
                                                (is_telling ? -0.4 : 2));
    }
  }

  void add_lists(std::size_t head, const std::vector<FieldId>& scope, double doubt) {
    for (const Count& count : given_counts(with_own(scope, head))) {
      const bool is_own = count.field >= first_field_;
      for (std::size_t stride = 1; stride <= (is_own ? 3U : 1U); ++stride) {
        const bool fits = all([&](const ExampleLine& line) {
          const std::size_t tokens = head == 0 && *line.tokens == Tokens{""} ? 0 : width(line);
          return tokens >= head && (tokens - head) % stride == 0 &&
                 has_length(line, count, (tokens - head) / stride);
        });
        if (!fits || all([&](const ExampleLine& line) { return width(line) == head; })) continue;
        add({.head = head, .stride = stride, .list = count},
            token_cost * static_cast<double>(head + stride) + cost_of_count(layout_, count) +
                (head > 0 && !is_own ? 1.5 : 0) + (head > 1 ? 0.5 : 0) + doubt);
      }
    }
  }

  // A list without a count is often followed by a mark, as in "3 5 0" or "a b -> c".
  void add_free_lists() {
    const Count free{.kind = Count::Kind::Free};
    // Sentences have no count, but lists of numbers nearly always do.
    const bool are_numbers =
        all([](const ExampleLine& line) { return number_of(line.tokens->back()).has_value(); });
    const auto lines = static_cast<double>(std::min<std::size_t>(lines_.size(), 24));
    const double cost = 4 + (are_numbers ? 1.2 : 0.5) * lines;
    add({.stride = 1, .list = free}, cost);
    for (std::size_t tail = 1; tail <= 2 && lines_.size() > 1; ++tail) {
      const auto mark_of = [&](const ExampleLine& line) { return token(line, width(line) - tail); };
      if (all([&](const ExampleLine& line) {
            return width(line) >= tail && mark_of(line) == mark_of(lines_.front());
          })) {
        add({.stride = 1, .list = free, .tail = tail}, cost / 2 + 1);
      }
    }
  }

  // How many of a field's tokens are numbers, and how many it has. The form's fields are counted
  // through the head, the list and the tail.
  std::pair<std::size_t, std::size_t> numbers_in_field(const Form& form, std::size_t index) const {
    std::pair<std::size_t, std::size_t> tally;
    const std::size_t fields = form.head + form.stride + form.tail;
    const bool in_list = index >= form.head && index < form.head + form.stride;
    for (const ExampleLine& line : lines_) {
      if (in_list && *line.tokens == Tokens{""}) continue;
      const std::size_t first =
          index < form.head + form.stride ? index : width(line) + index - fields;
      const std::size_t end = in_list ? width(line) - form.tail : first + 1;
      for (std::size_t at = first; at < end; at += std::max<std::size_t>(form.stride, 1)) {
        tally.first += number_of(token(line, at)) ? 1 : 0;
        ++tally.second;
      }
    }
    return tally;
  }

  void add(const Form& form, double cost) {
    Guess guess{layout_, cost};
    Layout& layout = guess.layout;
    LineShape shape{.key = key_, .list_length = form.list};
    const std::size_t fields = form.head + form.stride + form.tail;
    layout.fields.resize(first_field_ + fields, {.part = part_});
    for (std::size_t index = 0; index < fields; ++index) {
      const FieldId id = first_field_ + index;
      std::vector<FieldId>& row = index < form.head                 ? shape.head
                                  : index < form.head + form.stride ? shape.list
                                                                    : shape.tail;
      row.push_back(id);
      layout.fields[id].is_single = &row != &shape.list && layout.parts[part_].is_once();
      const auto [numbers, tokens] = numbers_in_field(form, index);
      const bool is_counted = form.letters && index + 1 == form.head;
      if (numbers == tokens && !is_counted) continue;
      const Count letters = is_counted ? *form.letters : layout.add_free_count(part_);
      layout.fields[id].kind = Field::Kind::Word;
      layout.fields[id].letters = letters;
      if (is_counted) continue;
      // A string on a line of its own may bound the positions that later lines name.
      layout.fields[letters.field].is_single = layout.fields[id].is_single && fields == 1;
      guess.cost += numbers > 0 ? 2.5 : 1;
    }
    if (form.list.kind == Count::Kind::Free) shape.list_length = layout.add_free_count(part_);
    layout.parts[part_].shapes.push_back(std::move(shape));
    guesses_.push_back(std::move(guess));
  }

  const Layout& layout_;
  std::size_t part_;
  const std::vector<ExampleLine>& lines_;
  std::optional<std::string> key_;
  std::size_t skipped_ = key_ ? 1 : 0;
  FieldId first_field_ = layout_.fields.size();
  std::vector<Guess> guesses_;
};

// Lines such as "1 l r" and "2 x", whose first token says what follows.
std::optional<Guess> guess_keyed(const Layout& layout, const std::vector<ExampleLine>& lines) {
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
  Guess keyed{layout, 0.6 * static_cast<double>(widths.size()) + (is_numeric ? 0.5 : 0)};
  double dearest = 0;
  double total = 0;
  for (const auto& [key, its_lines] : by_key) {
    if (number_of(key).has_value() != is_numeric) return std::nullopt;
    Guess best =
        ShapeGuesser(keyed.layout, layout.parts.size() - 1, its_lines, key).guess({}).front();
    keyed.layout = std::move(best.layout);
    keyed.cost += is_numeric && number_of(key) > 2 ? 0.8 : 0.2;
    dearest = std::max(dearest, best.cost);
    total += best.cost;
  }
  keyed.cost += dearest + (total - dearest) / 4;
  return keyed;
}

}  // namespace

std::vector<Count> given_counts(const std::vector<FieldId>& scope) {
  using enum Formula;
  std::vector<Count> counts;
  for (const Formula formula : {Same, OneLess, OneMore, Twice, PowerOfTwo}) {
    for (const FieldId field : scope) {
      counts.push_back({.kind = Count::Kind::Given, .field = field, .formula = formula});
    }
  }
  return counts;
}

double cost_of_count(const Layout& layout, const Count& count) {
  if (count.kind == Count::Kind::Fixed) return 5;
  if (count.kind == Count::Kind::Free) return layout.parts.empty() ? 4.5 : 3.5;
  constexpr std::array formula_costs = {0.0, 0.6, 1.6, 1.6, 2.0};
  return formula_costs.at(static_cast<std::size_t>(count.formula)) +
         (layout.is_count(count.field) ? 0.7 : 0.3);
}

std::vector<Guess> guess_shapes(const Layout& layout, const std::vector<ExampleLine>& lines,
                                const std::vector<FieldId>& scope) {
  std::vector<Guess> guesses =
      ShapeGuesser(layout, layout.parts.size() - 1, lines, std::nullopt).guess(scope);
  if (layout.parts.back().is_once()) return guesses;
  if (auto keyed = guess_keyed(layout, lines)) guesses.push_back(std::move(*keyed));
  return guesses;
}

bool widen_for(Layout& layout, std::size_t part, const Tokens& line) {
  const std::vector<LineShape>& shapes = layout.parts[part].shapes;
  const auto shape = std::ranges::find_if(shapes, [&](const LineShape& candidate) {
    return !candidate.key || candidate.key == line.front();
  });
  if (shape == shapes.end()) {
    if (shapes.empty() || shapes.size() == most_keys) return false;
    const std::vector<ExampleLine> lines = {{&line, nullptr}};
    layout = ShapeGuesser(layout, part, lines, line.front()).guess({}).front().layout;
    return true;
  }
  const std::size_t skipped = shape->key ? 1 : 0;
  for (std::size_t column = 0; column < shape->head.size() && skipped + column < line.size();
       ++column) {
    const FieldId id = shape->head[column];
    // Digits that are no number are a string such as 0110, or a very long number.
    const std::string& token = line[skipped + column];
    const bool is_digits = token.find_first_not_of("-0123456789") == std::string::npos;
    if (layout.fields[id].kind != Field::Kind::Numeric || number_of(token) || !is_digits ||
        layout.is_count(id)) {
      continue;
    }
    const Count letters = layout.add_free_count(part);
    layout.fields[id].kind = Field::Kind::Word;
    layout.fields[id].letters = letters;
    return true;
  }
  return false;
}

}  // namespace joink::problem
