#include "constraints/draw/draft.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "constraints/draw/tokens.hpp"

namespace joink::constraints {
namespace {

constexpr std::size_t remembered_values = 8;
constexpr int most_steps_to_admitted = 400;  // No gap between primes of 32 bits is wider.
constexpr int steps_before_bisecting = 16;
constexpr Number longest_word_ahead = 20;
constexpr std::size_t misses_to_drop_style = 12;
constexpr std::size_t most_misses = 100;
constexpr Number largest_index = 1e9L;
constexpr int flavours = 1 << 20;

void put_first(std::vector<Number>& values, Number first) {
  const auto present = std::ranges::find(values, first);
  if (present != values.end()) *present = values.front();
  values.front() = first;
}

}  // namespace

Draft::Draft(const Beliefs& beliefs, const Rules& rules, const Dictionary& dictionary,
             Random& random)
    : beliefs_(beliefs),
      dictionary_(dictionary),
      random_(random),
      tracker_(format_, rules),
      columns_(format_.fields.size()) {
  format_.make_room_in(values_);
  for (RuleTracker::Tracked& tracked : tracker_.all()) {
    Column& column = columns_[tracked.rule->field];
    column.rules.push_back(&tracked);
    tracked.rule->wish(column.wishes);
    const std::optional<Tie> tie = tracked.rule->tie();
    if (tie && tie->side == Side::Upper && tie->other && beliefs.facts(*tie->other).is_single) {
      columns_[*tie->other].bounds_others = true;
    }
  }
  for (FieldId field = 0; field < columns_.size(); ++field) {
    columns_[field].limits = limits_of(field);
  }
}

// A field is only seen as far as the fields that bound it have let it go. So unless the validator
// has shown a limit of its own, it may go as far as they do.
Range Draft::limits_of(FieldId field) const {
  const FieldFacts& facts = beliefs_.facts(field);
  const Range own = facts.seen.is_empty() ? Range{1, 1} : facts.seen;
  // A mark, such as the 0 that ends a line, obeys all comparisons only by chance.
  if (facts.is_constant() && !facts.is_count && !facts.is_single) return own;
  Range wider = own;
  for (const Belief& belief : beliefs_.held()) {
    const std::optional<Tie> tie = belief.rule->tie();
    if (!tie) continue;
    if (tie->other == field && tie->side == Side::Lower && !tie->is_negated && !facts.is_count) {
      wider.high = std::max(wider.high, beliefs_.facts(belief.rule->field).seen.high);
    }
    if (belief.rule->field != field) continue;
    const Range theirs =
        tie->other ? beliefs_.facts(*tie->other).seen : Range{own.low, largest_index};
    if (tie->side == Side::Upper) {
      wider.high = std::max(wider.high, theirs.high);
    } else if (!facts.is_single) {
      wider.low = std::min(wider.low, tie->is_negated ? -theirs.high : theirs.low);
    }
  }
  return {facts.low_is_limit ? own.low : wider.low, facts.high_is_limit ? own.high : wider.high};
}

void Draft::make_room_under(FieldId bound, Number value) {
  for (const Belief& belief : beliefs_.held()) {
    const std::optional<Tie> tie = belief.rule->tie();
    Column& column = columns_[belief.rule->field];
    if (tie && tie->side == Side::Upper && tie->other == bound && column.wishes.distinct) {
      column.limits.high = std::max(column.limits.high, value + tie->offset);
    }
  }
}

void Draft::restyle(Random& styles) {
  // Extremes often matter only when every field has them at once.
  const bool all_alike = styles.one_in(3);
  const NumberStyle shared(styles);
  for (FieldId field = 0; field < columns_.size(); ++field) {
    restyle(field, all_alike ? shared : NumberStyle(styles), styles);
  }
}

void Draft::restyle_for_large_input(FieldId field, Random& styles) {
  restyle(field, NumberStyle::for_large_input(styles), styles);
}

void Draft::restyle(FieldId field, NumberStyle style, Random& styles) {
  Column& column = columns_[field];
  column.style = std::move(style);
  column.is_coarse = styles.coin();
  column.flavour = styles.below(flavours);
  column.direction = styles.pick(std::array{1, -1, 0, 0, 0, 0, 0, 0});
  if (format_.fields[field].kind == Field::Kind::Word) restyle_words(field, styles);
}

void Draft::restyle_words(FieldId field, Random& styles) {
  const FieldFacts& facts = beliefs_.facts(field);
  Column& column = columns_[field];
  std::string alphabet = styles.coin() ? with_whole_kinds(facts.alphabet) : facts.alphabet;
  for (const auto* tracked : column.rules) tracked->rule->choose_letters(alphabet);
  if (alphabet.empty()) alphabet = facts.alphabet.empty() ? "a" : facts.alphabet;
  column.word_style.emplace(alphabet, styles.coin() ? dictionary_.words : facts.words, styles);
  using enum WordSource;
  column.word_source = styles.pick(std::array{Letters, Letters, Letters, Letters, KnownWords,
                                              KnownPatterns, EarlierWords, EarlierWords});
  do {
    column.lender = styles.below(columns_.size());
  } while (format_.fields[column.lender].kind != Field::Kind::Word);
}

bool Draft::begin_sequence(const std::vector<FieldId>& row, std::size_t count) {
  for (const FieldId field : row) {
    columns_[field].drawn_ahead.clear();
    columns_[field].words_ahead.clear();
    values_.arrays[field].items.clear();
  }
  if (count == 0) return true;
  for (const FieldId field : row) {
    for (const auto* tracked : columns_[field].rules) {
      if (columns_[field].drawn_ahead.empty() && !tracked->rule->draw_ahead(*this, count)) {
        return false;
      }
    }
  }
  return std::ranges::all_of(row, [&](FieldId field) { return draw_in_order(field, count); });
}

// Draws the column ahead if it must be distinct or sorted, and nothing stands against that.
bool Draft::draw_in_order(FieldId field, std::size_t count) {
  const Wishes& wishes = columns_[field].wishes;
  std::vector<Number>& values = columns_[field].drawn_ahead;
  // The parts of a sum may come in any order, but those of an edge belong together.
  const bool is_alone = format_.array_of(field).has_value();
  if ((!values.empty() && !is_alone) || wishes.in_turn ||
      (!wishes.distinct && wishes.direction == 0) ||
      format_.fields[field].kind != Field::Kind::Numeric || beliefs_.facts(field).is_count) {
    return true;
  }
  if (values.empty() && !draw_column(field, count, wishes.distinct)) return false;
  const int direction = wishes.direction != 0 ? wishes.direction : columns_[field].direction;
  if (direction > 0) std::ranges::sort(values);
  if (direction < 0) std::ranges::sort(values, std::greater());
  if (wishes.first) put_first(values, *wishes.first);
  return true;
}

bool Draft::can_draw_pair(FieldId first, FieldId second) const {
  return std::ranges::none_of(std::array{first, second}, [&](FieldId field) {
    return !columns_[field].drawn_ahead.empty() || beliefs_.facts(field).is_constant();
  });
}

bool Draft::draw_column(FieldId field, std::size_t count, bool distinct) {
  const Range range = range_of_column(field);
  const bool takes_whole_ones = distinct && beliefs_.facts(field).decimals == 0;
  const Number choices = range.high - range.low + 1;
  if (range.is_empty() || (takes_whole_ones && choices < count)) return false;
  std::vector<Number>& values = columns_[field].drawn_ahead;
  if (takes_whole_ones && choices <= 2 * static_cast<Number>(count)) {
    values.resize(static_cast<std::size_t>(choices));
    std::iota(values.begin(), values.end(), range.low);
    random_.shuffle(values);
    values.resize(count);
    return true;
  }
  NumberStyle style = columns_[field].style;
  if (distinct) style.spread_over(count);
  const auto hash = [](Number value) { return std::hash<double>()(static_cast<double>(value)); };
  std::unordered_set<Number, decltype(hash)> taken;
  for (std::size_t misses = 0; values.size() < count;) {
    if (misses == misses_to_drop_style) style = NumberStyle();
    const Number value = draw_in(field, range, {values.size(), count}, style);
    misses = distinct && !taken.insert(value).second ? misses + 1 : 0;
    if (misses == 0) values.push_back(value);
    if (misses > most_misses) return false;
  }
  return true;
}

Number Draft::most_elements(const std::vector<FieldId>& row) const {
  Number most = std::numeric_limits<Number>::infinity();
  for (const FieldId field : row) {
    for (const auto* tracked : columns_[field].rules) {
      most = std::min(most, tracked->rule->most_elements(*this));
    }
  }
  return most;
}

Number Draft::fewest_elements(const std::vector<FieldId>& row, FieldId count) const {
  Number fewest = 0;
  for (const FieldId field : row) {
    for (const auto* tracked : columns_[field].rules) {
      fewest = std::max(fewest, tracked->rule->fewest_elements(*this, count));
    }
  }
  return fewest;
}

Range Draft::range_of(FieldId field) const {
  Range range = columns_[field].limits;
  for (const auto* tracked : columns_[field].rules) {
    tracked->rule->narrow(range, values_, tracked->memory);
  }
  return range;
}

Range Draft::range_of_column(FieldId field) const {
  Range range = columns_[field].limits;
  for (const auto* tracked : columns_[field].rules) {
    if (tracked->rule->is_steady) tracked->rule->narrow(range, values_, tracked->memory);
  }
  return range;
}

// A field with decimals is drawn in units of its last digit, or at times in whole numbers.
Number Draft::draw_in(FieldId field, Range range, Position position, NumberStyle& style) {
  constexpr Number slack = 1e-6L;  // It keeps a rounding error from costing the end of the range.
  const int decimals = beliefs_.facts(field).decimals;
  if (decimals == 0) return style.draw(range, position.index, position.count, notable_, random_);
  const Number scale =
      std::pow(10.0L, columns_[field].is_coarse ? random_.between(0, decimals) : decimals);
  const Range units{std::ceil(range.low * scale - slack), std::floor(range.high * scale + slack)};
  return units.is_empty()
             ? range.low
             : style.draw(units, position.index, position.count, notable_, random_) / scale;
}

void Draft::set(FieldId field, Number value) {
  values_.latest[field].number = exact_of(value, beliefs_.facts(field).decimals);
}

// A rule that waits for the end of a row or a line has its say then.
bool Draft::is_admitted(FieldId field) const {
  return std::ranges::all_of(columns_[field].rules, [&](const RuleTracker::Tracked* tracked) {
    return tracked->rule->node != format_.fields[field].node ||
           (tracked->rule->admits(values_, tracked->memory) &&
            tracked->rule->leaves_room(values_, tracked->memory));
  });
}

bool Draft::offer(FieldId field, Number value) {
  set(field, value);
  return is_admitted(field);
}

// Takes the nearest number that the rules admit, such as an even one or a prime.
bool Draft::settle_near(FieldId field, Number value, Range range) {
  remember(value);
  if (beliefs_.facts(field).decimals > 0 && offer(field, value)) return true;
  // Where whole rows must differ, it is far quicker to draw the row again.
  const int most_steps =
      columns_[field].wishes.distinct_rows ? steps_before_bisecting + 1 : most_steps_to_admitted;
  for (int step = 0; step < most_steps; ++step) {
    const Number near = value + (step % 2 == 0 ? -step / 2 : (step + 1) / 2);
    if (near >= range.low && near <= range.high && offer(field, near)) return true;
    const bool seems_bounded =
        step == steps_before_bisecting && beliefs_.are_given() && !columns_[field].wishes.distinct;
    if (seems_bounded && random_.coin() &&
        (settle_between(field, value, range.low) || settle_between(field, value, range.high))) {
      return true;
    }
  }
  return beliefs_.are_given() &&
         (settle_between(field, value, range.low) || settle_between(field, value, range.high));
}

// A condition such as h * w <= 1e5 admits all values on one side of some limit. This finds that
// limit, and takes it or a value short of it.
bool Draft::settle_between(FieldId field, Number refused, Number end) {
  if (!offer(field, end)) return false;
  Number admitted = end;
  for (Number middle = 0;
       middle = std::floor((admitted + refused) / 2), std::abs(admitted - refused) >= 2;) {
    (offer(field, middle) ? admitted : refused) = middle;
  }
  const Range range{std::ceil(std::min(end, admitted)), std::floor(std::max(end, admitted))};
  return (!range.is_empty() && random_.coin() && offer(field, uniform_in(range, random_))) ||
         offer(field, admitted);
}

const Item* Draft::repeated_item(FieldId field) {
  for (const auto* tracked : columns_[field].rules) {
    if (const Item* const item = tracked->rule->pick_item(*this, tracked->memory)) return item;
  }
  return nullptr;
}

// A value in a sorted column takes a small share of the room, so that some is left for the others.
Range Draft::next_step_in(Range range, FieldId field) const {
  constexpr Number most_shares = 4;
  const Column& column = columns_[field];
  const Range whole = range_of_column(field);
  const bool rises = column.wishes.direction > 0;
  const bool is_whole = beliefs_.facts(field).decimals == 0;
  const auto later = static_cast<Number>(column.position.count - column.position.index) - 1;
  const Number room = (rises ? whole.high - range.low : range.high - whole.low) -
                      (is_whole && column.wishes.distinct ? later : 0);
  Number step = std::max<Number>(0, room) * most_shares / std::max(most_shares, later + 1);
  if (is_whole) step = std::floor(step);
  return range.within(rises ? Range{range.low, range.low + step}
                            : Range{range.high - step, range.high});
}

// Rules that are only believed often contradict each other, so what was drawn ahead overrules them.
bool Draft::draw_number(FieldId field, bool ignores_style) {
  Column& column = columns_[field];
  if (!column.drawn_ahead.empty() && !ignores_style) {
    if (beliefs_.are_given()) return offer(field, column.drawn_ahead[column.position.index]);
    set(field, column.drawn_ahead[column.position.index]);
    return true;
  }
  if (const Item* const item = repeated_item(field)) {
    return offer(field, item->number.approximately());
  }
  const Range range = range_of(field);
  if (range.is_empty()) return false;
  const Range wanted = column.wishes.direction == 0 ? range : next_step_in(range, field);
  NumberStyle other_style = ignores_style && beliefs_.are_given() && random_.coin()
                                ? NumberStyle(random_)
                                : NumberStyle();
  return settle_near(
      field, draw_in(field, wanted, column.position, ignores_style ? other_style : column.style),
      range);
}

bool Draft::draw_size(FieldId field, Range wanted, Range allowed) {
  Number value = size_in(wanted, random_);
  if (random_.one_in(4)) value = next_to_notable(notable_, wanted, random_);
  // Two sizes are often equal in the cases that matter.
  const bool repeats = notable_.size() > dictionary_.numbers.size() && random_.one_in(6);
  if (repeats) value = std::clamp(std::floor(notable_.back()), wanted.low, wanted.high);
  return settle_near(field, value, allowed);
}

// Values that came earlier are notable too, which makes ties between different fields.
void Draft::remember(Number value) {
  if (notable_.size() < dictionary_.numbers.size() + remembered_values) notable_.push_back(value);
}

// A field may hold keywords or have a pattern even if the examples did not show them all.
std::optional<std::string> Draft::borrowed_word(FieldId field) {
  const Column& column = columns_[field];
  const FieldFacts& facts = beliefs_.facts(field);
  const std::vector<std::string>& earlier = columns_[column.lender].words;
  if (!format_.node_of(field).count.is_free) return std::nullopt;
  if (column.word_source == WordSource::EarlierWords && !earlier.empty() && !random_.one_in(6)) {
    return random_.pick(earlier);
  }
  if (facts.words.empty()) return std::nullopt;
  if (column.word_source == WordSource::KnownWords) return random_.pick(facts.words);
  if (column.word_source != WordSource::KnownPatterns) return std::nullopt;
  return word_like(random_.pick(facts.words), facts.alphabet, random_);
}

std::string Draft::new_word(FieldId field, std::size_t length) {
  for (const auto* tracked : columns_[field].rules) {
    if (auto word = tracked->rule->draw_word(*this, length)) return std::move(*word);
  }
  return columns_[field].word_style->draw(length, random_);
}

bool Draft::offer_word(FieldId field, std::string word) {
  for (const auto* tracked : columns_[field].rules) {
    tracked->rule->fix_word(*this, word, tracked->memory);
  }
  const Count& count = format_.node_of(field).count;
  if (count.is_free) values_.latest[count.length.id].number = word.size();
  values_.latest[field] = {word.size(), std::move(word)};
  return (count.is_free
              ? is_admitted(count.length.id)
              : !beliefs_.are_given() ||
                    values_.latest[field].number == Exact(count.length.number(values_).floor())) &&
         is_admitted(field);
}

std::vector<std::string>& Draft::draw_words(FieldId field, std::size_t count, bool distinct) {
  const Count& letters = format_.node_of(field).count;
  const Number fixed = letters.is_free ? 0 : letters.length.number(values_).approximately();
  Range lengths = letters.is_free ? range_of_column(letters.length.id) : Range{fixed, fixed};
  lengths.high = std::min(lengths.high, lengths.low + longest_word_ahead);
  std::vector<std::string>& words = columns_[field].words_ahead;
  std::unordered_set<std::string> taken;
  for (std::size_t misses = 0;
       words.size() < count && misses < most_misses && !lengths.is_empty() && lengths.low >= 0;) {
    std::string word = new_word(field, static_cast<std::size_t>(size_in(lengths, random_)));
    misses = distinct && !taken.insert(word).second ? misses + 1 : 0;
    if (misses == 0) words.push_back(std::move(word));
    if (misses % misses_to_drop_style == 1) restyle_words(field, random_);
  }
  return words;
}

bool Draft::draw_word(FieldId field, std::size_t length) {
  Column& column = columns_[field];
  const Item* const repeated = repeated_item(field);
  std::optional<std::string> borrowed = repeated != nullptr ? repeated->word
                                        : column.words_ahead.empty()
                                            ? borrowed_word(field)
                                            : column.words_ahead[column.position.index];
  if ((borrowed && offer_word(field, std::move(*borrowed))) ||
      offer_word(field, new_word(field, length))) {
    columns_[field].words.push_back(values_.latest[field].word);
    return true;
  }
  restyle_words(field, random_);
  return false;
}

}  // namespace joink::constraints
