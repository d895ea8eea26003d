// Says what a large input is like, such as "n = 50,000; the edges form a path". It reads the input
// as a stream, and keeps eight bytes for each number.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "search/document/text.hpp"

namespace joink::search {

struct Trait {
  std::string_view name;  // This is one word, such as "path". A plain field has none.
  std::string phrase;
};

struct FieldPortrait {
  Range range;  // These are the field's numbers, or its lengths.
  std::size_t values = 0;
  Trait trait;
};

// There is one for each field, or none if the input does not fit.
std::vector<FieldPortrait> portray(const Constraints& format, std::string_view input);

// The fields have names. It is empty if the input does not fit.
std::string describe_input(const Constraints& format, std::string_view input);

}  // namespace joink::search
