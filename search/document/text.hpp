// An input as lines of tokens, and the numbers that a text mentions.
#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "constraints/draw/tokens.hpp"

namespace joink::search {

// The search speaks of fields, rules and beliefs in every line.
using namespace constraints;

// Every single blank separates two tokens, so joining the tokens again gives the same bytes.
using Tokens = std::vector<std::string>;
using Text = std::vector<Tokens>;

// The place of a token. Both parts count from 0.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;

  auto operator<=>(const Place&) const = default;
};

// An edit marks what it deletes with this, so that every other place stays as it was: a letter is
// replaced by it, a token by it alone, and a line by an empty list of tokens.
inline constexpr char deleted = '\0';

Text split_text(std::string_view input);

// Leaves out what is marked as deleted, and ends each line with a line feed.
std::string join_text(const Text& text);

// The whole numbers that a message or a source mentions. It knows 1e9, 10**9, 10^9 and 1'000.
std::vector<Number> numbers_in(std::string_view text);
Number largest_magnitude_in(std::string_view text);

}  // namespace joink::search
