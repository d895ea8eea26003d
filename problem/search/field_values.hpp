// Draws the values of a new input's fields, one after another, so that each obeys the rules as far
// as the values before it allow.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "problem/search/graphs.hpp"
#include "problem/search/values.hpp"
#include "problem/search/words.hpp"

namespace joink::problem {

// Which element of how many is being made.
struct Position {
  std::size_t index = 0;
  std::size_t count = 1;
};

class FieldValues {
 public:
  // The rules are those of the model that this input is to obey. Call `restyle` before drawing.
  FieldValues(const InputModel& model, const std::vector<const Rule*>& rules,
              const Dictionary& dictionary, Random& random);

  // Chooses the style of each field anew.
  void restyle(Random& styles);

  // Distinct values that `bound` limits need room as it grows past what valid inputs have had.
  void follow_bound(FieldId bound, Number value);

  // A sequence of rows with these fields begins. What must be distinct, sorted or a graph is drawn
  // for all rows at once. Returns false if that is impossible.
  bool begin_sequence(const std::vector<FieldId>& row, std::size_t count);

  // How many such rows there can be, if they are edges that must differ.
  Number most_rows(const std::vector<FieldId>& row) const;

  // The part of the range that the single fields allow, as n does for a vertex.
  Range within_bounds(FieldId field, Range range) const;

  // The values that a field may take next.
  Range range_of(FieldId field, std::size_t index) const;

  // These return nothing if the rules leave no value. `plainly` sets the style aside.
  std::optional<Number> number(FieldId field, Position position, bool plainly);
  std::optional<std::string> word(FieldId field, std::size_t length);

  // Draws a size from `wanted`, which is the part of the allowed range that the input has room for.
  std::optional<Number> size(FieldId field, Range wanted, Range allowed);

  // Records the value for the rules of later fields.
  void set_latest(FieldId field, Number value) { fields_[field].latest = value; }
  Number latest(FieldId field) const { return fields_[field].latest; }

  const Rule* rule(FieldId field, Rule::Kind kind) const;
  const std::vector<const Rule*>& rules(FieldId field) const { return fields_[field].rules; }

  // Whether the field bounds others from above, as the number of vertices does.
  bool is_bound(FieldId field) const { return fields_[field].is_bound; }

 private:
  enum class WordSource { Letters, KnownWords, KnownPatterns, EarlierWords };

  struct State {
    Number latest = 0;
    Range limits;
    ValueStyle style;
    GraphStyle graph_style;
    std::vector<const Rule*> rules;
    std::vector<Number> drawn_ahead;
    std::vector<std::string> words;
    std::set<std::string> words_in_sequence;
    std::optional<WordStyle> word_style;
    WordSource word_source = WordSource::Letters;
    FieldId lender = 0;  // The earlier words are those of this field.
    bool is_bound = false;
    bool is_coarse = false;  // Its values are to have fewer decimals than they may.
    bool is_graph = false;   // If it ends distinct edges, they are drawn as a graph of some shape.
  };

  std::optional<Number> mended(FieldId field, Number value, Range range, std::size_t index) const;
  void remember(Number value);
  Range limits_of(FieldId field) const;
  Range range_of_column(FieldId field) const;
  Number draw_in(FieldId field, Range range, Position position, ValueStyle& style);
  bool draw_pair_ahead(FieldId field, std::size_t count);
  bool draw_intervals_ahead(const Rule& order, std::size_t count);
  bool draw_polygon_ahead(const Rule& polygon, std::size_t count);
  bool draw_column_ahead(FieldId field, std::size_t count);
  bool draw_unordered(FieldId field, std::size_t count, bool distinct);
  bool draw_graph_ahead(const Rule& graph, std::size_t count);
  void restyle_words(FieldId field, Random& styles);
  std::string any_numeral(FieldId field, std::size_t length);
  std::string any_word(FieldId field, std::size_t length);

  const InputModel& model_;
  Random& random_;
  const Dictionary& dictionary_;
  std::vector<Number> notable_ = dictionary_.numbers;
  std::vector<State> fields_;
  bool has_decimals_ = false;  // Rounding is slow, and most problems need none.
};

}  // namespace joink::problem
