#include "problem/layout/document.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace joink::problem {

const Value* Document::value_before(FieldId field, Place place) const {
  const auto after = std::ranges::lower_bound(values[field], place, {}, &Value::place);
  return after == values[field].begin() ? nullptr : &*(after - 1);
}

std::vector<std::span<const Value>> Document::columns(FieldId field) const {
  std::vector<std::span<const Value>> runs;
  for (auto first = values[field].begin(), end = values[field].end(); first != end;) {
    const auto last = std::find_if(first + 1, end, [&](const Value& value) {
      return !value.sequence || value.sequence != first->sequence;
    });
    runs.emplace_back(std::exchange(first, last), last);
  }
  return runs;
}

bool TextReader::read(const Layout& layout, std::size_t first, std::size_t end) {
  latest_.resize(layout.fields.size());
  for (std::size_t index = first; index < end; index += 1 + layout.parts[index].case_parts) {
    if (!read_part(layout, index)) return false;
  }
  return true;
}

std::optional<std::size_t> TextReader::length_of(const Count& count) const {
  const Number length =
      count.length_at(count.kind == Count::Kind::Given ? latest_[count.field] : 0);
  if (length < 0 || length > 1e9L || length != std::floor(length)) return std::nullopt;
  return static_cast<std::size_t>(length);
}

bool TextReader::read_part(const Layout& layout, std::size_t index) {
  const Part& part = layout.parts[index];
  last_part_ = index;
  if (part.is_once()) return read_line(layout, part, {});

  const bool is_free = part.repeats.kind == Count::Kind::Free;
  const std::optional<std::size_t> length = length_of(part.repeats);
  if (!is_free && !length) return false;
  const auto sequence =
      begin_sequence({.count = part.repeats, .first = {line_}, .line_starts = {line_}});
  std::size_t size = 0;
  for (; is_free ? !at_end() && (*text_)[line_] != part.terminator : size < *length; ++size) {
    const std::size_t start = line_;
    const bool fits = part.is_cases() ? read(layout, index + 1, index + 1 + part.case_parts)
                                      : read_line(layout, part, {sequence, size});
    if (!fits || line_ == start) return false;
    if (sequence) document_->sequences[*sequence].line_starts.push_back(line_);
  }
  if (part.terminator) {
    if (at_end()) return false;
    ++line_;
  }
  return end_sequence(sequence, part.repeats, size);
}

bool TextReader::read_line(const Layout& layout, const Part& part, Element element) {
  if (at_end()) return false;
  const Tokens& tokens = (*text_)[line_];
  const auto shape = std::ranges::find_if(part.shapes, [&](const LineShape& candidate) {
    return !candidate.key || candidate.key == tokens.front();
  });
  if (shape == part.shapes.end()) return false;

  Place place{line_, shape->key ? 1U : 0U};
  const bool is_empty_list = shape->head.empty() && shape->tail.empty() && tokens == Tokens{""};
  const std::size_t width = is_empty_list ? 0 : tokens.size();
  if (width < place.column + shape->head.size() + shape->tail.size()) return false;
  const auto read_next = [&](FieldId field) {
    return read_token(layout, field, {line_, place.column++}, element);
  };
  if (!std::ranges::all_of(shape->head, read_next)) return false;
  if (const std::size_t stride = shape->list.size(); stride > 0) {
    const std::size_t size = (width - place.column - shape->tail.size()) / stride;
    const auto list = begin_sequence({.unit = Sequence::Unit::Items,
                                      .count = shape->list_length,
                                      .first = place,
                                      .stride = stride});
    if (!end_sequence(list, shape->list_length, size)) return false;
    for (std::size_t i = 0; i < size * stride; ++i, ++place.column) {
      if (!read_token(layout, shape->list[i % stride], place, {list, i / stride})) return false;
    }
  }
  if (!std::ranges::all_of(shape->tail, read_next) || place.column != width) return false;
  ++line_;
  return true;
}

bool TextReader::read_token(const Layout& layout, FieldId field, Place place, Element element) {
  const std::string& token = (*text_)[place.line][place.column];
  const Field& known = layout.fields[field];
  if (known.kind == Field::Kind::Word) {
    const auto letters =
        begin_sequence({.unit = Sequence::Unit::Letters, .count = known.letters, .first = place});
    if (!end_sequence(letters, known.letters, token.size())) return false;
  } else {
    const std::optional<Number> number = number_of(token);
    if (!number) return false;
    latest_[field] = *number;
  }
  if (document_ != nullptr) {
    document_->values[field].push_back({place, latest_[field], element.sequence, element.index});
  }
  return true;
}

std::optional<std::size_t> TextReader::begin_sequence(Sequence sequence) {
  if (document_ == nullptr) return std::nullopt;
  document_->sequences.push_back(std::move(sequence));
  return document_->sequences.size() - 1;
}

// Returns whether the size is what the count asks for.
bool TextReader::end_sequence(std::optional<std::size_t> sequence, const Count& count,
                              std::size_t size) {
  const bool is_free = count.kind == Count::Kind::Free;
  if (sequence) {
    Sequence& recorded = document_->sequences[*sequence];
    recorded.size = size;
    if (is_free) {
      document_->values[count.field].push_back({recorded.first, static_cast<Number>(size)});
    }
  }
  return is_free || length_of(count) == size;
}

std::optional<Document> read_document(const Layout& layout, std::string_view input) {
  Document document{.text = split_text(input)};
  document.values.resize(layout.fields.size());
  TextReader reader(document.text, &document);
  if (!reader.read(layout, 0, layout.parts.size()) || !reader.at_end()) return std::nullopt;
  return document;
}

}  // namespace joink::problem
