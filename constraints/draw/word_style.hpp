// Draws strings and rows of grids: over few letters or many, with one letter common, repeating, or
// the same in both directions.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/random/random.hpp"

namespace joink::constraints {

// One way of drawing, which is chosen at random and then kept for many words.
class WordStyle {
 public:
  // The alphabet is not empty. Some styles join pieces of the `known` words that keep to it.
  WordStyle(std::string alphabet, const std::vector<std::string>& known, Random& random);

  std::string draw(std::size_t length, Random& random) const;

 private:
  enum class Kind { Plain, Periodic, Palindrome, Sorted, Pieces, Misspelt, ThueMorse };

  char draw_letter(Random& random) const;
  std::string misspelt(Random& random) const;

  std::string letters_;
  std::string source_;  // This word is cut into pieces, or misspelt.
  int rarity_;          // One letter in this many is free to differ from the first of `letters_`.
  Kind kind_;
};

// One letter stands for each kind: 'a' for lower case, 'A' for upper case, and '1' for a digit. Any
// other letter is a kind of its own.
char kind_of_letter(char letter);
bool have_same_kinds(std::string_view word, std::string_view other);

// The alphabet, with every digit if it has one, and likewise for lower and upper case.
std::string with_whole_kinds(const std::string& alphabet);

// The word with other letters of the alphabet, each of the kind that it replaces.
std::string word_like(std::string word, const std::string& alphabet, Random& random);

// So many pairs of matching brackets.
std::string balanced_brackets(std::size_t pairs, Random& random);

}  // namespace joink::constraints
