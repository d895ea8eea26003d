#include "constraints/draw/word_style.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "common/text/words.hpp"

namespace joink::constraints {

WordStyle::WordStyle(std::string alphabet, const std::vector<std::string>& known, Random& random)
    : letters_(std::move(alphabet)) {
  using enum Kind;
  rarity_ = random.pick(std::array{1, 1, 1, 2, 3, 8, 50});
  kind_ = random.pick(std::array{Plain, Plain, Plain, Plain, Plain, Periodic, Palindrome, Sorted,
                                 Pieces, Pieces, Misspelt, Misspelt, ThueMorse});
  const bool needs_source = kind_ == Pieces || kind_ == Misspelt;
  for (int tries = 0; needs_source && tries < 10 && source_.empty() && !known.empty(); ++tries) {
    source_ = random.pick(known);
    if (source_.size() < 2 || source_.find_first_not_of(letters_) != std::string::npos) {
      source_.clear();
    }
  }
  // The first and last letters are favoured, since tables are one too short at those.
  if (random.coin()) std::ranges::reverse(letters_);
  if (random.coin()) std::swap(letters_.front(), letters_[random.below(letters_.size())]);
  letters_.resize(std::min(letters_.size(),
                           random.pick(std::array<std::size_t, 8>{1, 2, 2, 3, 4, 256, 256, 256})));
}

char WordStyle::draw_letter(Random& random) const {
  return random.one_in(rarity_) ? random.pick(letters_) : letters_.front();
}

std::string WordStyle::misspelt(Random& random) const {
  std::string word = source_;
  for (int slips = random.pick(std::array{0, 1, 1, 1, 2}); slips > 0 && word.size() > 1; --slips) {
    const std::size_t at = random.below(word.size());
    switch (random.below(4)) {
      case 0: word.insert(at, 1, random.pick(letters_)); break;
      case 1: word.erase(at, 1); break;
      case 2: word[at] = random.pick(letters_); break;
      default: std::swap(word[at], word[at > 0 ? at - 1 : 1]);
    }
  }
  return word;
}

std::string WordStyle::draw(std::size_t length, Random& random) const {
  const std::size_t period = kind_ == Kind::Periodic ? random.between(2, 5) : length;
  std::string word;
  // Beginnings of a word, one after another, are what a search for that word stumbles on.
  while (kind_ == Kind::Pieces && !source_.empty() && word.size() < length) {
    word += source_.substr(random.one_in(4) ? random.below(source_.size()) : 0,
                           1 + random.below(source_.size() + 2));
  }
  word.resize(std::min(word.size(), length));
  for (std::size_t i = word.size(); i < length; ++i) {
    if (kind_ == Kind::ThueMorse) {  // Its halves collide in many polynomial hashes.
      word += std::popcount(i) % 2 == 0 ? letters_.front() : letters_.back();
    } else {
      word += i < period ? draw_letter(random) : word[i - period];
    }
  }
  if (kind_ == Kind::Misspelt && !source_.empty()) {
    const std::string planted = misspelt(random).substr(0, length);
    word.replace(random.below(length - planted.size() + 1), planted.size(), planted);
  }
  if (kind_ == Kind::Palindrome) std::copy_n(word.begin(), length / 2, word.rbegin());
  if (kind_ == Kind::Sorted) std::ranges::sort(word);
  return word;
}

char kind_of_letter(char letter) {
  if (is_digit(letter)) return '1';
  if (!is_alphanumeric(letter)) return letter;
  return to_lower(letter) == letter ? 'a' : 'A';
}

bool have_same_kinds(std::string_view word, std::string_view other) {
  return std::ranges::equal(word, other, {}, kind_of_letter, kind_of_letter);
}

std::string with_whole_kinds(const std::string& alphabet) {
  std::string wider;
  for (char letter = '!'; letter <= '~'; ++letter) {
    if (std::ranges::count(alphabet, kind_of_letter(letter), kind_of_letter) > 0) wider += letter;
  }
  return wider.empty() ? alphabet : wider;
}

std::string word_like(std::string word, const std::string& alphabet, Random& random) {
  for (char& letter : word) {
    std::string alike = alphabet;
    std::erase_if(alike,
                  [&](char other) { return kind_of_letter(other) != kind_of_letter(letter); });
    if (!alike.empty() && random.coin()) letter = random.pick(alike);
  }
  return word;
}

std::string balanced_brackets(std::size_t pairs, Random& random) {
  const int tenths_opening = random.pick(std::array{0, 3, 5, 5, 5, 7, 10});
  std::string word;
  for (std::size_t opened = 0, depth = 0; word.size() < 2 * pairs;) {
    const bool opens = opened < pairs && (depth == 0 || random.below(10) < tenths_opening);
    word += opens ? '(' : ')';
    opened += opens ? 1 : 0;
    depth = opens ? depth + 1 : depth - 1;
  }
  return word;
}

}  // namespace joink::constraints
