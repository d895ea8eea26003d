// The values of an input that is being written. They are drawn one after another, so that each
// obeys the rules as far as the values before it allow. What must be distinct, sorted or a graph is
// drawn ahead, for a whole sequence at once.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "constraints/draw/beliefs.hpp"
#include "constraints/draw/number_style.hpp"
#include "constraints/draw/word_style.hpp"

namespace joink::constraints {

// The numbers and words that stand in the programs' sources.
struct Dictionary {
  std::vector<Number> numbers;
  std::vector<std::string> words;
};

// Which element of how many is being made. The index counts from 0.
struct Position {
  std::size_t index = 0;
  std::size_t count = 1;
};

class Draft {
 public:
  enum class WordSource { Letters, KnownWords, KnownPatterns, EarlierWords };

  // All that the draft holds for one field.
  struct Column {
    std::vector<RuleTracker::Tracked*> rules;
    Wishes wishes;
    Range limits;
    bool bounds_others = false;  // It does so from above, as the number of vertices does.
    Position position;
    std::vector<Number> drawn_ahead;
    std::vector<std::string> words_ahead;
    std::vector<std::string> words;  // It has had these so far.

    NumberStyle style;
    bool is_coarse = false;  // Its values are to have fewer decimals than they may.
    int direction = 0;       // Distinct values that may have any order rise if this is 1, or fall.
    unsigned flavour = 0;    // A rule takes any further choice of style from these random bits.
    std::optional<WordStyle> word_style;
    WordSource word_source = WordSource::Letters;
    FieldId lender = 0;  // The earlier words are those of this field.
  };

  // The input is to obey these rules, and may break the other beliefs. Call `restyle` first.
  Draft(const Beliefs& beliefs, const Rules& rules, const Dictionary& dictionary, Random& random);

  void restyle(Random& styles);
  void restyle_for_large_input(FieldId field, Random& styles);
  // Distinct values that `bound` limits need room as it grows past what valid inputs have had.
  void make_room_under(FieldId bound, Number value);

  // Returns false if no sequence of so many rows with these fields can obey the rules.
  bool begin_sequence(const std::vector<FieldId>& row, std::size_t count);
  Number most_elements(const std::vector<FieldId>& row) const;
  Number fewest_elements(const std::vector<FieldId>& row, FieldId count) const;

  // These set the field's next value. They return false if the rules leave none.
  bool draw_number(FieldId field, bool ignores_style);
  bool draw_word(FieldId field, std::size_t length);
  // Draws a size from `wanted`, which is the part of the allowed range that the input has room for.
  bool draw_size(FieldId field, Range wanted, Range allowed);
  // These set the value, and say whether the rules admit it.
  bool offer(FieldId field, Number value);
  bool offer_word(FieldId field, std::string word);
  void set(FieldId field, Number value);

  Number latest(FieldId field) const { return values_.latest[field].number.approximately(); }
  Range range_of(FieldId field) const;         // The field's next value lies in this range.
  Range range_of_column(FieldId field) const;  // So do all of its values in this sequence.
  // Whether neither field is drawn ahead yet, or has only ever had one value.
  bool can_draw_pair(FieldId first, FieldId second) const;
  // Fills in `drawn_ahead`, in no order. Returns false if there are too few values.
  bool draw_column(FieldId field, std::size_t count, bool distinct);
  // Fills in `words_ahead`, in no order, and with fewer if it finds too few different ones.
  std::vector<std::string>& draw_words(FieldId field, std::size_t count, bool distinct);

  const Beliefs& beliefs() const { return beliefs_; }
  Random& random() { return random_; }
  Values& values() { return values_; }
  const Values& values() const { return values_; }
  RuleTracker& tracker() { return tracker_; }
  Column& column(FieldId field) { return columns_[field]; }
  const Column& column(FieldId field) const { return columns_[field]; }

  // A rule lists a field here when it has changed a value that is written already.
  std::vector<FieldId> rewritten;

 private:
  Range limits_of(FieldId field) const;
  void restyle(FieldId field, NumberStyle style, Random& styles);
  void restyle_words(FieldId field, Random& styles);
  bool draw_in_order(FieldId field, std::size_t count);
  Number draw_in(FieldId field, Range range, Position position, NumberStyle& style);
  bool is_admitted(FieldId field) const;
  Range next_step_in(Range range, FieldId field) const;
  bool settle_near(FieldId field, Number value, Range range);
  bool settle_between(FieldId field, Number refused, Number end);
  const Item* repeated_item(FieldId field);
  std::optional<std::string> borrowed_word(FieldId field);
  std::string new_word(FieldId field, std::size_t length);
  void remember(Number value);

  const Beliefs& beliefs_;
  const Constraints& format_ = beliefs_.format();
  const Dictionary& dictionary_;
  Random& random_;
  RuleTracker tracker_;
  Values values_;
  std::vector<Column> columns_;
  std::vector<Number> notable_ = dictionary_.numbers;
};

}  // namespace joink::constraints
