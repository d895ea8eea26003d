#include "search/document/description.hpp"

#include <algorithm>
#include <bitset>
#include <climits>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "constraints/draw/beliefs.hpp"
#include "constraints/tree/disjoint_sets.hpp"
#include "constraints/tree/reader.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_phrases = 8;
constexpr std::size_t fewest_edges = 4;
constexpr std::size_t fewest_for_a_pattern = 20;
constexpr std::size_t longest_period = 10;
constexpr std::size_t few_values = 5;
constexpr std::int64_t least_telling_factor = 10;
constexpr double largest_exact_double = 0x1p53;

// All that one field has held.
struct Column {
  Range range;
  std::vector<double> numbers;
  std::size_t words = 0;
  std::string first_word;
  std::bitset<UCHAR_MAX + 1> letters;
};

class ColumnReader : public Listener {
 public:
  explicit ColumnReader(const Constraints& format)
      : columns(format.fields.size()), format_(format) {}

  void on_token(NodeId id, std::string_view token, const Values& values) override {
    const Node& node = format_.nodes[id];
    if (node.kind != Node::Kind::Field) return;
    if (format_.fields[node.field].kind != Field::Kind::Word) {
      add(node.field, values.latest[node.field].number.approximately());
      return;
    }
    Column& column = columns[node.field];
    if (column.words++ == 0) column.first_word = token;
    for (const char letter : token) column.letters.set(static_cast<unsigned char>(letter));
    on_repeat_end(id, token.size());
  }

  void on_repeat_end(NodeId repeat, std::size_t size) override {
    const Count& count = format_.nodes[repeat].count;
    if (count.is_free) add(count.length.id, size);
  }

  bool excuses(const Rule& /*broken*/) override { return true; }

  std::vector<Column> columns;

 private:
  void add(FieldId field, Number number) {
    Column& column = columns[field];
    column.range = {std::min(column.range.low, number), std::max(column.range.high, number)};
    column.numbers.push_back(static_cast<double>(number));
  }

  const Constraints& format_;
};

std::string grouped(Number number, int decimals = 0) {
  std::string text = token_of(number, number == std::floor(number) ? 0 : std::min(decimals, 6));
  const std::size_t digits = std::min(text.size(), text.find('.'));
  for (std::size_t at = digits; digits > 4 && at > (number < 0 ? 4U : 3U);) {
    text.insert(at -= 3, ",");
  }
  return text;
}

template <class Items>
std::optional<std::size_t> period_of(const Items& items) {
  for (std::size_t period = 1; period <= longest_period && 2 * period < items.size(); ++period) {
    if (std::equal(items.begin() + period, items.end(), items.begin())) return period;
  }
  return std::nullopt;
}

// Each number names an earlier vertex, if it is to be a parent.
std::optional<Trait> tree_of_parents(const std::string& name, const Column& column) {
  const std::vector<double>& parents = column.numbers;
  if (column.range.low != 0 && column.range.low != 1) return std::nullopt;
  std::vector<std::uint32_t> depths = {0};
  for (const double number : parents) {
    const double parent = number - static_cast<double>(column.range.low);
    if (parent >= static_cast<double>(depths.size())) return std::nullopt;
    depths.push_back(depths[static_cast<std::size_t>(parent)] + 1);
  }
  const std::size_t depth = std::ranges::max(depths);
  const std::string start = "as parents, " + name + " gives ";
  if (depth == parents.size()) return Trait{"path", start + "a path"};
  return Trait{depth * depth > parents.size() ? "deep" : "tree",
               start + "a tree of depth " + grouped(depth)};
}

// These show only in a long sequence.
std::optional<Trait> pattern_of(const std::string& name, const Column& column,
                                const std::string& span) {
  const std::vector<double>& numbers = column.numbers;
  if (const auto period = period_of(numbers)) {
    return Trait{"periodic", fmt::format("{} repeats {} values, {}", name, *period, span)};
  }
  std::set<double> different;
  std::int64_t factor = 0;
  std::size_t runs = 1;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (different.size() <= few_values) different.insert(numbers[i]);
    const bool is_exact = std::abs(numbers[i]) < largest_exact_double;
    if (factor != 1) {
      factor = is_exact ? std::gcd(factor, static_cast<std::int64_t>(numbers[i])) : 1;
    }
    runs += i > 0 && numbers[i] != numbers[i - 1] ? 1 : 0;
  }
  if (runs <= longest_period) {
    return Trait{"runs", fmt::format("{} has {} runs of equal values, {}", name, runs, span)};
  }
  if (different.size() <= few_values) {
    if (different.size() == 2) return std::nullopt;
    return Trait{"few-values", fmt::format("{} has {} values, {}", name, different.size(), span)};
  }
  if (factor >= least_telling_factor) {
    return Trait{"multiples",
                 fmt::format("{} has multiples of {}, {}", name, grouped(factor), span)};
  }
  return tree_of_parents(name, column);
}

Trait trait_of_numbers(const Field& field, const Column& column) {
  const std::vector<double>& numbers = column.numbers;
  const std::string& name = field.name;
  const std::string low = grouped(column.range.low, field.decimals);
  const std::string high = grouped(column.range.high, field.decimals);
  if (numbers.size() == 1) return {"", name + " = " + low};
  if (column.range.low == column.range.high) return {"equal", "every " + name + " is " + low};
  const std::string span = "from " + low + " to " + high;
  if (std::ranges::is_sorted(numbers)) return {"rising", name + " rises " + span};
  if (std::ranges::is_sorted(numbers, std::greater())) {
    return {"falling", fmt::format("{} falls from {} to {}", name, high, low)};
  }
  if (numbers.size() >= fewest_for_a_pattern) {
    if (auto pattern = pattern_of(name, column, span)) return std::move(*pattern);
  }
  const bool has_two = std::ranges::all_of(numbers, [&](double number) {
    return number == static_cast<double>(column.range.low) ||
           number == static_cast<double>(column.range.high);
  });
  if (has_two) return {"two-values", fmt::format("{} is {} or {}", name, low, high)};
  return {"", name + " is " + span};
}

Trait trait_of_words(const Field& field, const Column& column) {
  const std::string& word = column.first_word;
  if (const auto period = column.words == 1 ? period_of(word) : std::nullopt) {
    return {period == 1 ? "one-letter" : "periodic",
            field.name + " repeats " + quote(word.substr(0, *period))};
  }
  if (column.words == 1 && word.size() <= 2 * longest_period) {
    return {"", field.name + " is " + quote(word)};
  }
  std::string letters;
  for (std::size_t letter = 0; letter < column.letters.size(); ++letter) {
    if (column.letters[letter]) letters += static_cast<char>(letter);
  }
  if (letters.size() > longest_period) {
    return {"", fmt::format("{} has {} different letters", field.name, letters.size())};
  }
  return {letters.size() == 1 ? "one-letter" : "few-letters",
          field.name + " has only the letters " + quote(letters)};
}

// Pairs that form one tree are its edges, since other pairs hardly ever do.
std::optional<Trait> tree_of_edges(const Column& tails, const Column& heads) {
  const std::size_t edges = tails.numbers.size();
  const Number first = std::min(tails.range.low, heads.range.low);
  if (edges != heads.numbers.size() || edges < fewest_edges ||
      std::max(tails.range.high, heads.range.high) - first != static_cast<Number>(edges)) {
    return std::nullopt;
  }
  std::vector<std::size_t> degrees(edges + 1);
  DisjointSets sets(degrees.size());
  for (std::size_t i = 0; i < edges; ++i) {
    const auto tail = std::min(edges, static_cast<std::size_t>(std::abs(tails.numbers[i] - first)));
    const auto head = std::min(edges, static_cast<std::size_t>(std::abs(heads.numbers[i] - first)));
    ++degrees[tail];
    ++degrees[head];
    if (!sets.join(tail, head)) return std::nullopt;
  }
  const std::size_t degree = std::ranges::max(degrees);
  if (degree == 2) return Trait{"path", "the edges form a path"};
  if (degree == edges) return Trait{"star", "the edges form a star"};
  const auto links = static_cast<std::size_t>(std::ranges::count(degrees, 2));
  if (degree > 2 && degree + links == edges && 4 * degree > edges && 4 * links > edges) {
    return Trait{"broom", "the edges form a broom"};
  }
  return Trait{"tree", fmt::format("the edges form a tree with degrees up to {}", degree)};
}

}  // namespace

std::vector<FieldPortrait> portray(const Constraints& format, std::string_view input) {
  // Rules only choose between alternatives here.
  const bool has_choice = std::ranges::count(format.nodes, Node::Kind::Choice, &Node::kind) > 0;
  RuleTracker rules(format, format.all_rules());
  ColumnReader reader(format);
  std::string store;
  if (!Reader(Cursor(with_last_line_ended(input, store)), has_choice ? &rules : nullptr, &reader)
           .read_all(format)) {
    return {};
  }
  const std::vector<Column>& columns = reader.columns;
  std::vector<FieldPortrait> portraits;
  bool is_head_of_edge = false;
  for (FieldId id = 0; id < columns.size(); ++id) {
    const Field& field = format.fields[id];
    const Column& column = columns[id];
    portraits.push_back({column.range, column.numbers.size() + column.words});
    if (std::exchange(is_head_of_edge, false) || portraits.back().values == 0) continue;
    const bool starts_pair = id + 1 < columns.size() && field.kind == Field::Kind::Numeric &&
                             format.fields[id + 1].kind == field.kind &&
                             format.node_of(id + 1).parent == format.node_of(id).parent;
    const auto tree = starts_pair ? tree_of_edges(column, columns[id + 1]) : std::nullopt;
    is_head_of_edge = tree.has_value();
    portraits.back().trait = tree               ? *tree
                             : column.words > 0 ? trait_of_words(field, column)
                                                : trait_of_numbers(field, column);
  }
  return portraits;
}

std::string describe_input(const Constraints& format, std::string_view input) {
  std::vector<std::string> phrases;
  for (FieldPortrait& field : portray(format, input)) {
    if (!field.trait.phrase.empty() && phrases.size() < most_phrases) {
      phrases.push_back(std::move(field.trait.phrase));
    }
  }
  return fmt::format("{}", fmt::join(phrases, "; "));
}

}  // namespace joink::search
