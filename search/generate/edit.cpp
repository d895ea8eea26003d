#include "search/generate/edit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "constraints/draw/word_style.hpp"
#include "search/document/dimension.hpp"

namespace joink::search {
namespace {

std::optional<Dimension> pick_dimension(const Beliefs& beliefs, const Document& document,
                                        Random& random) {
  std::vector<Dimension> dimensions = dimensions_of(beliefs.format(), document);
  std::erase_if(dimensions, [](const Dimension& dimension) { return dimension.sequences.empty(); });
  if (dimensions.empty()) return std::nullopt;
  // Outer dimensions come first, and there are far fewer of them.
  return dimensions[static_cast<std::size_t>(
      any_magnitude_in({0, static_cast<Number>(dimensions.size() - 1)}, random))];
}

class Editor {
 public:
  Editor(const Beliefs& beliefs, const Document& document, const Dictionary& dictionary,
         Random& random)
      : beliefs_(beliefs),
        document_(document),
        dictionary_(dictionary),
        random_(random),
        text_(document.text) {
    for (FieldId id = 0; id < document.values.size(); ++id) {
      if (!document.values[id].empty() && !beliefs.facts(id).is_count) fields_.push_back(id);
    }
  }

  // A change of size or of whole lines moves tokens, so it comes last.
  std::string run() {
    const int last_step = fields_.empty() ? 0 : random_.below(6);
    const bool moves_tokens = last_step < 3;
    for (bool more = !fields_.empty() && (!moves_tokens || random_.one_in(3)); more;
         more = random_.one_in(3)) {
      edit_field(random_.pick(fields_));
    }
    if (last_step < 2) change_size();
    if (last_step == 2) change_lines();
    return join_text(text_);
  }

  // Draws most values of one element anew, in each sequence that has the dimension's count.
  std::string redraw(std::optional<FieldId> counter, std::size_t index) {
    const bool stays_near = random_.coin();
    for (const FieldId field : fields_) {
      const std::vector<Value>& all = document_.values[field];
      for (const Value& value : all) {
        if (!value.sequence || value.index != index || random_.one_in(5) ||
            document_.sequences[*value.sequence].counter != counter) {
          continue;
        }
        if (beliefs_.format().fields[field].kind == Field::Kind::Word) {
          edit_word(field, token(value));
          continue;
        }
        const Range range = range_at(field, value);
        const Number near = random_.pick(all).number + random_.between(-3, 3);
        token(value) = beliefs_.facts(field).token_for(
            stays_near ? std::clamp(near, range.low, range.high)
                       : NumberStyle(random_).draw(range, 0, 1, dictionary_.numbers, random_));
      }
    }
    return join_text(text_);
  }

 private:
  std::string& token(const Value& value) { return text_[value.place.line][value.place.column]; }

  void edit_field(FieldId field) {
    const Value value = random_.pick(document_.values[field]);
    const Value other = random_.pick(document_.values[field]);
    const bool is_word = beliefs_.format().fields[field].kind == Field::Kind::Word;
    switch (is_word && random_.one_in(4) ? 3 : random_.below(12)) {
      case 0: token(value) = token(other); break;
      case 1: std::swap(token(value), token(other)); break;
      case 2: copy_token(field, value); break;
      case 3: try_keyword(random_.coin() ? token(value) : text_[value.place.line].front()); break;
      default:
        if (is_word) {
          edit_word(field, token(value));
        } else {
          edit_number(field, value);
        }
    }
  }

  // A name that one field gives is often used by another.
  void copy_token(FieldId field, const Value& value) {
    const FieldId source = random_.pick(fields_);
    if (beliefs_.format().fields[source].kind != beliefs_.format().fields[field].kind) return;
    token(value) = token(random_.pick(document_.values[source]));
  }

  // Lines of text can stand in for each other whatever their lengths, and so can a program's
  // strings.
  void change_lines() {
    const auto is_text = [](const Tokens& line) {
      return std::ranges::none_of(
          line, [](const std::string& word) { return number_of(word).has_value(); });
    };
    const auto line_of = [&](FieldId field) -> Tokens& {
      return text_[random_.pick(document_.values[field]).place.line];
    };
    for (bool more = true; more; more = random_.coin()) {
      const FieldId field = random_.pick(fields_);
      Tokens& line = line_of(field);
      Tokens& other = line_of(is_text(line) ? random_.pick(fields_) : field);
      if (is_text(line) && !dictionary_.words.empty() && random_.one_in(4)) {
        line = {random_.pick(dictionary_.words)};
      } else if (is_text(line) ? !is_text(other) : line.size() != other.size()) {
        continue;
      } else if (random_.coin()) {
        std::swap(line, other);
      } else {
        line = other;
      }
    }
  }

  // The examples may lack a kind of query, or some of the words that a field takes.
  void try_keyword(std::string& word) {
    if (const auto number = number_of(word)) {
      word = token_of(*number + (random_.one_in(3) ? -1 : 1), decimals_of(word));
    } else if (!dictionary_.words.empty()) {
      std::vector<std::string> alike = dictionary_.words;
      std::erase_if(alike,
                    [&](const std::string& keyword) { return !have_same_kinds(keyword, word); });
      word = random_.pick(alike.empty() || random_.one_in(3) ? dictionary_.words : alike);
    }
  }

  // What has been seen of the field, as far as the fields that bound it allow here.
  Range range_at(FieldId field, const Value& value) const {
    Range range{std::ceil(beliefs_.facts(field).seen.low),
                std::floor(beliefs_.facts(field).seen.high)};
    for (const Belief& belief : beliefs_.held()) {
      const std::optional<Tie> tie =
          belief.rule->field == field ? belief.rule->tie() : std::nullopt;
      if (!tie || tie->side != Side::Upper || !tie->other ||
          belief.confidence < confidence::likely) {
        continue;
      }
      if (const Value* const bound = document_.value_before(*tie->other, value.place)) {
        range.high = std::min(range.high, std::floor(bound->number + tie->offset));
      }
    }
    return range.is_empty() ? Range{std::floor(value.number), std::floor(value.number)} : range;
  }

  void edit_number(FieldId field, const Value& value) {
    const FieldFacts& facts = beliefs_.facts(field);
    const Range range = range_at(field, value);
    const auto set = [&](const Value& changed, Number number) {
      token(changed) = facts.token_for(number);
    };
    const std::vector<Value>& all = document_.values[field];
    NumberStyle style(random_);
    switch (random_.below(11)) {
      case 0: set(value, value.number + (random_.coin() ? 1 : -1)); break;
      case 1:
        set(value, value.number + random_.between(-9, 9) * std::pow(10.0L, -facts.decimals));
        break;
      case 2: set(value, random_.pick(document_.values[random_.pick(fields_)]).number); break;
      case 3: set(value, any_magnitude_in({range.low < 0 ? -1e18L : 0, 1e18L}, random_)); break;
      case 4:
        for (const Value& each : all) {
          set(each, style.draw(range_at(field, each), each.index, all.size(), dictionary_.numbers,
                               random_));
        }
        break;
      case 5: stretch(field, range); break;
      case 6:  // The examples may show fewer decimals than the field can have.
        token(value) += token(value) == "0" || (decimals_of(token(value)) == 0 && random_.one_in(3))
                            ? ".5"
                            : "1";
        break;
      default: set(value, style.draw(range, value.index, all.size(), dictionary_.numbers, random_));
    }
  }

  // Scales or shifts the field towards its limit, often along with the other fields of its line.
  // That keeps the order of the values, and the shape of a figure.
  void stretch(FieldId field, Range range) {
    Number largest = 1;
    for (const Value& value : document_.values[field]) {
      largest = std::max(largest, std::abs(value.number));
    }
    if (range.high < largest) return;
    const bool shifts = random_.one_in(3);
    const Number factor = shifts ? 1 : size_in({1, std::floor(range.high / largest)}, random_);
    const Number offset = shifts ? size_in({0, std::floor(range.high - largest)}, random_) : 0;
    const bool whole_line = random_.coin();
    const Constraints& format = beliefs_.format();
    for (const FieldId id : fields_) {
      const bool follows = whole_line && format.line_of(id) == format.line_of(field) &&
                           format.fields[id].kind == Field::Kind::Numeric;
      if (id != field && !follows) continue;
      for (const Value& value : document_.values[id]) {
        token(value) = beliefs_.facts(id).token_for(value.number * factor + offset);
      }
    }
  }

  void edit_word(FieldId field, std::string& word) {
    const FieldFacts& facts = beliefs_.facts(field);
    if (word.empty() || facts.alphabet.empty()) return;
    const std::size_t at = random_.below(word.size());
    const std::size_t other = random_.below(word.size());
    const auto first = word.begin() + static_cast<std::ptrdiff_t>(std::min(at, other));
    const auto end = word.begin() + static_cast<std::ptrdiff_t>(std::max(at, other)) + 1;
    switch (random_.below(9)) {
      case 0: word[at] = random_.pick(with_whole_kinds(facts.alphabet)); break;
      case 1:
        word[at] =
            dictionary_.words.empty() ? word[other] : random_.pick(dictionary_.words).front();
        break;
      case 2: std::swap(word[at], word[other]); break;
      case 3: std::reverse(first, end); break;
      case 4: std::fill(first, end, word[at]); break;
      case 5: word = word_like(word, with_whole_kinds(facts.alphabet), random_); break;
      case 6: {
        const std::size_t length = word.size();
        word.insert(random_.coin() ? std::min(at, other) : random_.below(length + 1),
                    std::string(first, end));
        if (!beliefs_.format().node_of(field).count.is_free) word.resize(length);
        break;
      }
      default: word[at] = random_.pick(facts.alphabet);
    }
  }

  void change_size() {
    const std::optional<Dimension> chosen = pick_dimension(beliefs_, document_, random_);
    if (!chosen) return;
    const Dimension& dimension = *chosen;
    const bool fits = std::ranges::all_of(dimension.sequences, [&](const Sequence* sequence) {
      const Place place = sequence->first;
      return sequence->unit != Sequence::Unit::Letters ||
             text_[place.line][place.column].size() == sequence->size;
    });
    if (!fits) return;
    Copies copies(dimension.size, 1);
    const std::size_t first = random_.below(copies.size());
    const std::size_t length = random_.coin() ? 1 : 1 + random_.below(copies.size() - first);
    const bool doubles = dimension.sequences.front()->formula.is_power_of_two;
    const std::size_t times =
        doubles ? 0 : random_.pick(std::array{0, 0, 0, 2, 2, 2, 3, dimension.size < 40 ? 12 : 2});
    std::fill_n(copies.begin() + static_cast<std::ptrdiff_t>(first), length, times);
    resize(text_, dimension, copies);
  }

  const Beliefs& beliefs_;
  const Document& document_;
  const Dictionary& dictionary_;
  Random& random_;
  Text text_;
  std::vector<FieldId> fields_;  // These have values in the document, and count nothing.
};

}  // namespace

std::string edit_at_random(const Beliefs& beliefs, const Document& document,
                           const Dictionary& dictionary, Random& random) {
  if (random.one_in(8)) return add_element(beliefs, document, dictionary, random);
  return Editor(beliefs, document, dictionary, random).run();
}

// The last element is copied most often, since earlier operations are then sure to stay legal.
std::string add_element(const Beliefs& beliefs, const Document& document,
                        const Dictionary& dictionary, Random& random) {
  Text text = document.text;
  const std::optional<Dimension> dimension = pick_dimension(beliefs, document, random);
  if (!dimension) return Editor(beliefs, document, dictionary, random).run();
  const Sequence& sequence = *dimension->sequences.front();
  const std::size_t copied = random.coin() ? dimension->size - 1 : random.below(dimension->size);
  Copies copies(dimension->size, 1);
  copies[copied] = 2;
  resize(text, *dimension, copies);
  std::string longer = join_text(text);
  const std::optional<Document> grown = read_document(beliefs.format(), longer);
  if (!grown) return longer;
  return Editor(beliefs, *grown, dictionary, random)
      .redraw(sequence.counter, copied + (sequence.formula.offset < 0 ? 0 : 1));
}

std::string edit_blindly(const std::string& input, Random& random) {
  Text text = split_text(input);
  if (text.size() < 2) return input;
  const std::size_t line = random.coin() ? text.size() - 1 : 1 + random.below(text.size() - 1);
  Tokens& earlier = text[random.coin() ? 0 : random.below(line)];
  std::string& count = earlier[random.below(earlier.size())];
  const bool repeats = random.coin();
  if (const auto number = number_of(count)) count = token_of(*number + (repeats ? 1 : -1));
  if (repeats) {
    text.insert(text.begin() + static_cast<std::ptrdiff_t>(line), Tokens(text[line]));
  } else {
    text[line].clear();
  }
  return join_text(text);
}

}  // namespace joink::search
