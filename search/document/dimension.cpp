#include "search/document/dimension.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace joink::search {
namespace {

// No sequence is longer, so a larger number is an amount and not a size.
constexpr Number largest_dimension = 1e7;

// How many times one element of a sequence is to stand. The first vertex of a tree has no line
// among the n - 1, and a list of 2^n loses the elements whose index has a deleted bit.
std::size_t copies_of_element(Formula formula, const Copies& copies, std::size_t element) {
  if (!formula.is_power_of_two) {
    const std::size_t owner = (element + std::max(0, -formula.offset)) / formula.factor;
    return owner < copies.size() ? copies[owner] : 1;
  }
  std::size_t product = 1;
  for (std::size_t bit = 0; bit < copies.size(); ++bit) {
    product *= (element >> bit & 1U) != 0 ? copies[bit] : 1;
  }
  return product;
}

// Further copies are written into the last token, so that no other token changes its place.
void repeat_lines(Text& text, std::size_t first, std::size_t end, std::size_t copies) {
  const auto lines = std::span(text).subspan(first, end - first);
  if (copies == 0) std::ranges::fill(lines, Tokens());
  if (copies <= 1 || lines.back().empty()) return;
  std::string copy = "\n" + join_text({lines.begin(), lines.end()});
  copy.pop_back();
  for (std::size_t i = 1; i < copies; ++i) lines.back().back() += copy;
}

void repeat_tokens(std::span<std::string> tokens, std::size_t copies) {
  if (copies == 0) std::ranges::fill(tokens, std::string(1, deleted));
  std::string copy;
  for (const std::string& token : tokens) copy += " " + token;
  for (std::size_t i = 1; i < copies; ++i) tokens.back() += copy;
}

}  // namespace

std::vector<Dimension> dimensions_of(const Constraints& format, const Document& document) {
  std::multimap<Place, Dimension> by_place;
  for (FieldId id = 0; id < format.fields.size(); ++id) {
    if (format.fields[id].kind != Field::Kind::Numeric ||
        (!format.is_single(id) && !format.is_count(id))) {
      continue;
    }
    for (const Value& value : document.values[id]) {
      if (value.number < 1 || value.number > largest_dimension ||
          decimals_of(document.token(value.place)) > 0) {
        continue;
      }
      by_place.emplace(value.place,
                       Dimension{id, value.place, static_cast<std::size_t>(value.number)});
    }
  }
  for (const Sequence& sequence : document.sequences) {
    if (!sequence.counter || sequence.is_free) continue;
    const auto counted =
        by_place.find(document.value_before(*sequence.counter, sequence.first)->place);
    if (counted != by_place.end()) counted->second.sequences.push_back(&sequence);
  }
  for (const Sequence& sequence : document.sequences) {
    if ((sequence.counter && !sequence.is_free) || sequence.size == 0) continue;
    by_place.emplace(
        sequence.first,
        Dimension{.field = sequence.counter, .size = sequence.size, .sequences = {&sequence}});
  }
  std::vector<Dimension> dimensions;
  dimensions.reserve(by_place.size());
  for (auto& [place, dimension] : by_place) dimensions.push_back(std::move(dimension));
  return dimensions;
}

void repeat_elements(Text& text, const Sequence& sequence, const Copies& copies) {
  if (sequence.unit != Sequence::Unit::Lines && text[sequence.first.line].empty()) return;
  std::string letters;
  for (std::size_t i = 0; i < sequence.size; ++i) {
    if (sequence.unit == Sequence::Unit::Letters) {
      letters.append(copies[i], text[sequence.first.line][sequence.first.column][i]);
    } else if (copies[i] == 1) {
      continue;
    } else if (sequence.unit == Sequence::Unit::Lines) {
      repeat_lines(text, sequence.line_starts[i], sequence.line_starts[i + 1], copies[i]);
    } else {
      repeat_tokens(std::span(text[sequence.first.line])
                        .subspan(sequence.first.column + i * sequence.stride, sequence.stride),
                    copies[i]);
    }
  }
  if (sequence.unit == Sequence::Unit::Letters) {
    text[sequence.first.line][sequence.first.column] = letters;
  }
}

void resize(Text& text, const Dimension& dimension, const Copies& copies) {
  if (dimension.place) {
    text[dimension.place->line][dimension.place->column] =
        std::to_string(std::reduce(copies.begin(), copies.end()));
  }
  // Inner sequences come later in the document. They go first, so that a row is copied as changed.
  for (const Sequence* sequence :
       std::vector(dimension.sequences.rbegin(), dimension.sequences.rend())) {
    Copies of_elements(sequence->size);
    for (std::size_t i = 0; i < of_elements.size(); ++i) {
      of_elements[i] = copies_of_element(sequence->formula, copies, i);
    }
    // Where an index that has no element is deleted, the next one that stays loses its own.
    const Number wanted =
        sequence->formula.length_at(static_cast<Number>(std::reduce(copies.begin(), copies.end())));
    Number surplus =
        static_cast<Number>(std::reduce(of_elements.begin(), of_elements.end())) - wanted;
    for (std::size_t i = 0; sequence->formula.offset < 0 && surplus > 0 && i < of_elements.size();
         ++i) {
      surplus -= static_cast<Number>(std::exchange(of_elements[i], 0));
    }
    repeat_elements(text, *sequence, of_elements);
  }
}

}  // namespace joink::search
