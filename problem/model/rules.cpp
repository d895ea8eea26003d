// The part of rules.hpp that holds a document against a rule.
#include "problem/model/rules.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <numbers>
#include <unordered_set>

#include "common/text/words.hpp"
#include "problem/model/disjoint_sets.hpp"
#include "problem/model/primes.hpp"

namespace joink::problem {
namespace {

using Column = std::span<const Value>;
using Edge = std::pair<std::size_t, std::size_t>;

bool obeys_comparison(const Document& document, const Rule& rule, const Value& value) {
  Number bound = rule.constant + value.index;
  if (rule.other) {
    const Value* const earlier = document.value_before(*rule.other, value.place);
    const bool looks_back = rule.other == rule.field || rule.kind == Rule::Kind::FollowsRow;
    if (earlier == nullptr || (looks_back && earlier->sequence != value.sequence)) return true;
    bound = rule.constant + earlier->number;
  }
  if (rule.kind == Rule::Kind::AtMostDifference) {
    return value.number <= bound - document.value_before(rule.third, value.place)->number;
  }
  if (rule.kind == Rule::Kind::FollowsRow) return value.number > bound;
  if (rule.kind == Rule::Kind::AtLeastMinus) return value.number >= -bound;
  if (rule.kind == Rule::Kind::Differs) return value.number != bound;
  return rule.kind == Rule::Kind::AtMost ? value.number <= bound : value.number >= bound;
}

// The edges, between vertices that are numbered from 0 in the order in which they come.
std::vector<Edge> edges_of(const Document& document, const Rule& rule, Column heads,
                           std::size_t& vertices) {
  std::map<Number, std::size_t> ids;
  const auto id_of = [&](Number vertex) {
    return ids.try_emplace(vertex, ids.size()).first->second;
  };
  std::vector<Edge> edges;
  for (const Value& head : heads) {
    const std::size_t tail = id_of(document.value_before(*rule.other, head.place)->number);
    edges.emplace_back(tail, id_of(head.number));
  }
  vertices = ids.size();
  return edges;
}

bool is_acyclic(const std::vector<Edge>& edges, std::size_t vertices) {
  std::vector<std::vector<std::size_t>> heads(vertices);
  std::vector<std::size_t> entering(vertices);
  for (const auto& [tail, head] : edges) {
    heads[tail].push_back(head);
    ++entering[head];
  }
  std::vector<std::size_t> order;
  for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
    if (entering[vertex] == 0) order.push_back(vertex);
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (const std::size_t head : heads[order[i]]) {
      if (--entering[head] == 0) order.push_back(head);
    }
  }
  return order.size() == vertices;
}

bool obeys_as_graph(const Document& document, const Rule& rule, Column heads) {
  std::size_t vertices = 0;
  std::vector<Edge> edges = edges_of(document, rule, heads, vertices);
  if (rule.kind == Rule::Kind::Acyclic) return is_acyclic(edges, vertices);
  if (rule.kind == Rule::Kind::Connected) {
    DisjointSets sets(vertices);
    const std::size_t joins =
        std::ranges::count_if(edges, [&](Edge edge) { return sets.join(edge.first, edge.second); });
    const Value* const count = document.value_before(rule.third, heads.front().place);
    return count != nullptr && joins + 1 == count->number;
  }
  for (Edge& edge : edges) {
    if (rule.kind == Rule::Kind::DistinctEdges) {
      edge = {std::min(edge.first, edge.second), std::max(edge.first, edge.second)};
    }
  }
  std::ranges::sort(edges);
  return std::ranges::adjacent_find(edges) == edges.end();
}

// The sides turn the same way at every corner, and go round only once.
bool obeys_as_polygon(const Document& document, const Rule& rule, Column heights) {
  const auto corner = [&](std::size_t index) {
    const Value& y = heights[index % heights.size()];
    return std::complex(document.value_before(*rule.other, y.place)->number, y.number);
  };
  Number turned = 0;
  for (std::size_t i = 0; i < heights.size(); ++i) {
    const auto turn = std::conj(corner(i + 1) - corner(i)) * (corner(i + 2) - corner(i + 1));
    if (turn.imag() * rule.constant <= 0) return false;
    turned += std::abs(std::arg(turn));
  }
  return turned < 3 * std::numbers::pi;
}

bool adds_up(const Document& document, const Rule& rule, Column column) {
  Number sum = 0;
  for (const Value& value : column) sum += value.number;
  const Value* const total = document.value_before(*rule.other, column.front().place);
  return total != nullptr && sum == total->number;
}

bool has_distinct_rows(const Document& document, const Rule& rule, Column last_fields) {
  std::set<Tokens> rows;
  return std::ranges::all_of(last_fields, [&](const Value& value) {
    const auto row = std::span(document.text[value.place.line])
                         .first(value.place.column + 1)
                         .last(static_cast<std::size_t>(rule.constant));
    return rows.emplace(row.begin(), row.end()).second;
  });
}

// The rows of a matrix are columns of the field, since each is a list of its own.
bool obeys_as_matrix(const Document& document, const Rule& rule) {
  const std::vector<Column> rows = document.columns(rule.field);
  for (std::size_t top = 0; top < rows.size(); top += rows[top].size()) {
    for (std::size_t i = 0; i < rows[top].size(); ++i) {
      const Column row = rows[top + i];
      if (rule.kind == Rule::Kind::ConstantDiagonal && row[i].number != rule.constant) return false;
      for (std::size_t j = 0; rule.kind == Rule::Kind::Symmetric && j < i; ++j) {
        if (row[j].number != rows[top + j][i].number) return false;
      }
    }
  }
  return true;
}

bool is_balanced(const std::string& word) {
  std::ptrdiff_t depth = 0;
  for (const char letter : word) {
    depth += letter == '(' ? 1 : -1;
    if (depth < 0 || (letter != '(' && letter != ')')) return false;
  }
  return depth == 0;
}

bool is_numeral(std::string_view word) {
  if (word == "0") return true;
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && word.front() != '0' && std::ranges::all_of(word, is_digit);
}

bool obeys_as_word(const Rule& rule, const std::string& word) {
  const auto any_known = [&](auto test) { return std::ranges::any_of(rule.words, test); };
  switch (rule.kind) {
    case Rule::Kind::AmongWords: return rule.words.contains(word);
    case Rule::Kind::FitsPattern:
      return any_known([&](const std::string& known) {
        return std::ranges::equal(known, word, {}, kind_of_letter, kind_of_letter);
      });
    case Rule::Kind::KnownLetters:
      return word.find_first_not_of(*rule.words.begin()) == std::string::npos;
    case Rule::Kind::KnownStart: return starts_as_known(rule, word);
    case Rule::Kind::IsNumeral: return is_numeral(word);
    default: return is_balanced(word);
  }
}

bool all_stood_earlier(const Document& document, const Rule& rule) {
  std::map<std::string_view, Place> first_places;
  for (const Value& value : document.values[*rule.other]) {
    first_places.try_emplace(document.token(value.place), value.place);
  }
  return std::ranges::all_of(document.values[rule.field], [&](const Value& value) {
    const auto first = first_places.find(document.token(value.place));
    return first != first_places.end() && first->second < value.place;
  });
}

bool obeys_in_column(const Document& document, const Rule& rule, Column column) {
  using enum Rule::Kind;
  const auto each = [&](auto test) { return std::ranges::all_of(column, test); };
  std::unordered_set<std::string_view> seen;
  std::ptrdiff_t letters = 0;
  switch (rule.kind) {
    case AtMost:
    case AtLeast:
    case AtLeastMinus:
    case AtMostDifference:
    case FollowsRow:
    case Differs:
      return each([&](const Value& value) { return obeys_comparison(document, rule, value); });
    case HasParity:
    case IsNonzero:
    case IsPrime: return each([&](const Value& value) { return allows(rule, value.number); });
    case AddsUpTo: return adds_up(document, rule, column);
    case DistinctRows: return has_distinct_rows(document, rule, column);
    case Convex: return obeys_as_polygon(document, rule, column);
    case StartsWith: return column.front().number == rule.constant;
    case Distinct:
      return each(
          [&](const Value& value) { return seen.insert(document.token(value.place)).second; });
    case DistinctPairs:
    case DistinctEdges:
    case Acyclic:
    case Connected: return obeys_as_graph(document, rule, column);
    case HasLetterOnce:
      for (const Value& value : column) {
        letters += std::ranges::count(document.token(value.place), rule.constant);
      }
      return letters == 1;
    default:
      return each(
          [&](const Value& value) { return obeys_as_word(rule, document.token(value.place)); });
  }
}

}  // namespace

bool obeys(const Document& document, const Rule& rule) {
  if (rule.kind == Rule::Kind::Among) return all_stood_earlier(document, rule);
  if (rule.kind == Rule::Kind::Symmetric || rule.kind == Rule::Kind::ConstantDiagonal) {
    return obeys_as_matrix(document, rule);
  }
  return std::ranges::all_of(document.columns(rule.field), [&](Column column) {
    return obeys_in_column(document, rule, column);
  });
}

bool allows(const Rule& rule, Number number) {
  switch (rule.kind) {
    case Rule::Kind::HasParity: return std::abs(std::fmod(number, 2)) == rule.constant;
    case Rule::Kind::IsNonzero: return number != 0;
    case Rule::Kind::IsPrime: return is_prime(number);
    default: return true;
  }
}

bool starts_as_known(const Rule& rule, const std::string& word) {
  return word.size() < 2 || std::ranges::any_of(
                                rule.words,
                                [&](const std::string& known) {
                                  return kind_of_letter(known[0]) == kind_of_letter(word[0]) &&
                                         (known[0] == '0' || word[0] != '0');
                                });
}

char kind_of_letter(char letter) {
  if (is_digit(letter)) return '1';
  if (!is_alphanumeric(letter)) return letter;
  return to_lower(letter) == letter ? 'a' : 'A';
}

}  // namespace joink::problem
