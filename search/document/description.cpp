#include "search/document/description.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "constraints/tree/disjoint_sets.hpp"
#include "search/document/document.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_phrases = 8;
constexpr std::size_t fewest_edges = 4;
constexpr std::size_t longest_period = 10;

std::string grouped(Number number, int decimals = 0) {
  std::string text = token_of(number, number == std::floor(number) ? 0 : std::min(decimals, 6));
  const std::size_t digits = std::min(text.size(), text.find('.'));
  for (std::size_t at = digits; digits > 4 && at > (number < 0 ? 4U : 3U);) {
    text.insert(at -= 3, ",");
  }
  return text;
}

std::string describe_numbers(const Field& field, std::span<const Value> values) {
  const auto [least, most] = std::ranges::minmax(values, {}, &Value::number);
  const std::string low = grouped(least.number, field.decimals);
  if (values.size() == 1) return field.name + " = " + low;
  if (least.number == most.number) return "every " + field.name + " is " + low;
  const std::string high = grouped(most.number, field.decimals);
  if (std::ranges::is_sorted(values, {}, &Value::number)) {
    return fmt::format("{} rises from {} to {}", field.name, low, high);
  }
  if (std::ranges::is_sorted(values, std::greater(), &Value::number)) {
    return fmt::format("{} falls from {} to {}", field.name, high, low);
  }
  const bool has_two =
      std::ranges::all_of(values, [low = least.number, high = most.number](const Value& one) {
        return one.number == low || one.number == high;
      });
  return fmt::format("{} is {} {} {}", field.name, has_two ? low : "from " + low,
                     has_two ? "or" : "to", high);
}

std::string describe_words(const Field& field, std::span<const Value> values, const Text& text) {
  const auto word_at = [&](const Value& value) -> const std::string& {
    return text[value.place.line][value.place.column];
  };
  std::set<char> letters;
  for (const Value& value : values) letters.insert(word_at(value).begin(), word_at(value).end());
  const std::string_view word = word_at(values.front());
  for (std::size_t period = 1;
       values.size() == 1 && period <= longest_period && 2 * period < word.size(); ++period) {
    if (word.starts_with(word.substr(period))) {
      return field.name + " repeats " + quote(word.substr(0, period));
    }
  }
  if (values.size() == 1 && word.size() <= 2 * longest_period) {
    return field.name + " is " + quote(word);
  }
  if (letters.size() > longest_period) {
    return fmt::format("{} has {} different letters", field.name, letters.size());
  }
  return field.name + " has only the letters " + quote(std::string(letters.begin(), letters.end()));
}

// Pairs that form one tree are its edges, since other pairs hardly ever do.
std::optional<std::string> shape_of_tree(std::span<const Value> tails,
                                         std::span<const Value> heads) {
  if (tails.size() != heads.size() || tails.size() < fewest_edges) return std::nullopt;
  std::map<Number, std::size_t> ids;
  std::vector<std::size_t> degrees(2 * tails.size());
  DisjointSets sets(degrees.size());
  for (std::size_t i = 0; i < tails.size(); ++i) {
    const std::size_t tail = ids.try_emplace(tails[i].number, ids.size()).first->second;
    const std::size_t head = ids.try_emplace(heads[i].number, ids.size()).first->second;
    ++degrees[tail];
    ++degrees[head];
    if (!sets.join(tail, head)) return std::nullopt;
  }
  if (ids.size() != tails.size() + 1 ||
      ids.rbegin()->first - ids.begin()->first != static_cast<Number>(tails.size())) {
    return std::nullopt;
  }
  const std::size_t degree = std::ranges::max(degrees);
  return degree == 2              ? "a path"
         : degree == tails.size() ? "a star"
                                  : fmt::format("a tree with degrees up to {}", degree);
}

}  // namespace

std::string describe_input(const Constraints& format, std::string_view input) {
  const std::optional<Document> document = read_document(format, input);
  std::vector<std::string> phrases;
  for (FieldId id = 0; document && id < format.fields.size() && phrases.size() < most_phrases;
       ++id) {
    const Field& field = format.fields[id];
    const std::vector<Value>& values = document->values[id];
    const bool starts_pair = id + 1 < format.fields.size() && field.kind == Field::Kind::Numeric &&
                             format.fields[id + 1].kind == field.kind &&
                             format.node_of(id + 1).parent == format.node_of(id).parent;
    if (values.empty()) continue;
    if (const auto shape =
            starts_pair ? shape_of_tree(values, document->values[id + 1]) : std::nullopt) {
      phrases.push_back("the edges form " + *shape);
      ++id;
    } else {
      phrases.push_back(field.kind == Field::Kind::Word
                            ? describe_words(field, values, document->text)
                            : describe_numbers(field, values));
    }
  }
  return fmt::format("{}", fmt::join(phrases, "; "));
}

}  // namespace joink::search
