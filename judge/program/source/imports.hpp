// Finds, roughly, which other files a source brings in.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace joink::judge {

// Returns the runs of letters, digits and underscores. Whatever is not ASCII counts as a letter.
std::vector<std::string> words_in(std::string_view text);

// Returns every word of the lines that bring in another file, in any of our languages. The words
// are in lower case.
std::set<std::string> imported_words(std::string_view text);

// Returns the names that stand in double quotes after #include.
std::vector<std::string> quoted_includes(std::string_view text);

}  // namespace joink::judge
