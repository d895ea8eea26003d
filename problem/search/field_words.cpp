// The part of field_values.hpp that is about words.
#include <algorithm>
#include <array>

#include "problem/search/field_values.hpp"

namespace joink::problem {

void FieldValues::restyle_words(FieldId field, Random& styles) {
  std::string alphabet = model_.facts(field).alphabet;
  if (rule(field, Rule::Kind::KnownLetters) == nullptr && styles.coin()) {
    alphabet = with_whole_kinds(alphabet);
  }
  for (const Rule* rule : rules(field)) {
    if (rule->kind == Rule::Kind::HasLetterOnce) {
      std::erase(alphabet, static_cast<char>(rule->constant));
    }
  }
  if (rule(field, Rule::Kind::IsNumeral) != nullptr) alphabet = "0123456789";
  if (alphabet.empty()) alphabet = model_.facts(field).alphabet;
  State& state = fields_[field];
  state.word_style.emplace(alphabet.empty() ? "a" : alphabet,
                           styles.coin() ? dictionary_.words : model_.facts(field).words, styles);
  using enum WordSource;
  state.word_source = styles.pick(std::array{Letters, Letters, Letters, Letters, KnownWords,
                                             KnownPatterns, EarlierWords, EarlierWords});
  do {
    state.lender = styles.below(fields_.size());
  } while (model_.layout().fields[state.lender].kind != Field::Kind::Word);
}

std::string FieldValues::any_numeral(FieldId field, std::size_t length) {
  std::string word = fields_[field].word_style->draw(std::max<std::size_t>(length, 1), random_);
  const bool is_negative =
      length > 1 && model_.facts(field).alphabet.starts_with('-') && random_.coin();
  if (is_negative) word.front() = '-';
  char& first_digit = word[is_negative ? 1 : 0];
  if (first_digit == '0' && length > 1) first_digit = '1';
  return word;
}

std::string FieldValues::any_word(FieldId field, std::size_t length) {
  using enum Rule::Kind;
  const State& state = fields_[field];
  const FieldFacts& facts = model_.facts(field);
  if (const Rule* among = rule(field, Among);
      among != nullptr && !fields_[*among->other].words.empty()) {
    return random_.pick(fields_[*among->other].words);
  }
  // A field may hold keywords or have a pattern even if the examples did not show them all.
  if (model_.layout().fields[field].letters.kind == Count::Kind::Free && !facts.words.empty()) {
    if (rule(field, AmongWords) != nullptr || state.word_source == WordSource::KnownWords) {
      return random_.pick(facts.words);
    }
    const std::vector<std::string>& earlier = fields_[state.lender].words;
    if (state.word_source == WordSource::EarlierWords && !earlier.empty() && !random_.one_in(6)) {
      return random_.pick(earlier);
    }
    if (rule(field, FitsPattern) != nullptr || state.word_source == WordSource::KnownPatterns) {
      return word_like(random_.pick(facts.words), facts.alphabet, random_);
    }
  }
  if (rule(field, IsNumeral) != nullptr) return any_numeral(field, length);
  if (rule(field, Balanced) != nullptr) return balanced_brackets((length + 1) / 2, random_);
  std::string word = state.word_style->draw(length, random_);
  if (const Rule* start = rule(field, KnownStart);
      start != nullptr && !start->words.empty() && !starts_as_known(*start, word)) {
    word.front() = std::next(start->words.begin(), random_.below(start->words.size()))->front();
  }
  return word;
}

std::optional<std::string> FieldValues::word(FieldId field, std::size_t length) {
  State& state = fields_[field];
  std::string word = any_word(field, length);
  if (rule(field, Rule::Kind::Distinct) != nullptr &&
      !state.words_in_sequence.insert(word).second) {
    restyle_words(field, random_);
    return std::nullopt;
  }
  state.words.push_back(word);
  return word;
}

}  // namespace joink::problem
