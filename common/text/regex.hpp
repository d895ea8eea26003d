// Regular expressions over bytes, matched at one place and as far as they reach.
// A count is never written out and nothing backtracks, so [a-z]{1,1000000} costs no more than
// [a-z]+. The C and C++ libraries refuse such counts, or run out of stack on such tokens.
#pragma once

#include <bitset>
#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

namespace joink {

struct Regex {
  enum class Kind { Run, Sequence, Choice, Repeat, Start, End };
  static constexpr std::size_t unbounded = std::numeric_limits<std::size_t>::max();

  Kind kind = Kind::Sequence;
  std::bitset<256> bytes;    // A Run matches from `least` to `most` of these.
  std::vector<Regex> parts;  // A Repeat has one, which it matches from `least` to `most` times.
  std::size_t least = 1;
  std::size_t most = 1;
};

// Returns the part from `least` to `most` times.
Regex repeated(Regex part, std::size_t least, std::size_t most);
// A sequence or a choice of one part is that part.
Regex unwrapped(Regex list);

// The length of the longest start of `text` that matches. The text is shorter than 4 GiB.
std::optional<std::size_t> longest_match(const Regex& regex, std::string_view text);

}  // namespace joink
