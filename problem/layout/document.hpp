// An input that has been read by a layout, so that each token is known as a value of some field,
// and each count is tied to what it counts.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "problem/layout/layout.hpp"

namespace joink::problem {

// The lines, cases, items of a list or letters that one count counts.
struct Sequence {
  enum class Unit { Lines, Items, Letters };

  Unit unit = Unit::Lines;
  Count count;
  Place first;  // The letters of a word are all in this token.
  std::size_t size = 0;
  std::size_t stride = 1;                // An element of a list has this many tokens.
  std::vector<std::size_t> line_starts;  // The first line of each element, and then the end.
};

struct Value {
  Place place;
  Number number = 0;  // For a word, this is 0.
  // It belongs to this element of this sequence, unless its field is single.
  std::optional<std::size_t> sequence;
  std::size_t index = 0;
};

struct Document {
  Text text;
  std::vector<Sequence> sequences;
  std::vector<std::vector<Value>> values;  // They are listed for each field, in the input's order.

  const std::string& token(Place place) const { return text[place.line][place.column]; }

  // The last value of the field that stands before `place`, or null.
  const Value* value_before(FieldId field, Place place) const;

  // The field's values, cut wherever one sequence ends and the next begins.
  std::vector<std::span<const Value>> columns(FieldId field) const;
};

// Reads a text part by part. A copy goes on from the same line, which lets a search try several
// ways.
class TextReader {
 public:
  // With a document, it also records what it reads.
  explicit TextReader(const Text& text, Document* document = nullptr)
      : text_(&text), document_(document) {}

  // Reads the parts from `first` up to `end`. If the text does not fit them, this returns false,
  // and the reader stands at the line that does not.
  bool read(const Layout& layout, std::size_t first, std::size_t end);

  const Text& text() const { return *text_; }
  std::size_t line() const { return line_; }
  std::size_t last_part() const { return last_part_; }
  bool at_end() const { return line_ == text_->size(); }

  // The length that a fixed or given count has here, unless it is negative or absurdly large.
  std::optional<std::size_t> length_of(const Count& count) const;

 private:
  struct Element {
    std::optional<std::size_t> sequence;
    std::size_t index = 0;
  };

  bool read_part(const Layout& layout, std::size_t index);
  bool read_line(const Layout& layout, const Part& part, Element element);
  bool read_token(const Layout& layout, FieldId field, Place place, Element element);
  std::optional<std::size_t> begin_sequence(Sequence sequence);
  bool end_sequence(std::optional<std::size_t> sequence, const Count& count, std::size_t size);

  const Text* text_;
  Document* document_;
  std::size_t line_ = 0;
  std::size_t last_part_ = 0;
  std::vector<Number> latest_;  // The latest value of each field.
};

// Returns nothing if the input does not fit the layout.
std::optional<Document> read_document(const Layout& layout, std::string_view input);

}  // namespace joink::problem
