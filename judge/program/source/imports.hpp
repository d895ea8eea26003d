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

struct Include {
  std::string name;
  std::size_t offset = 0;  // The name starts here in the text.
  bool is_quoted = false;  // If not, it stands in angle brackets.
};

// Returns what each #include and __has_include names, in order.
std::vector<Include> includes_in(std::string_view text);

// Returns the names that stand in double quotes after #include.
std::vector<std::string> quoted_includes(std::string_view text);

// Returns the dotted names of the modules that a Python source may import, such as "a.b" for
// "from a import b". A relative one starts with its dots.
std::vector<std::string> python_imports(std::string_view text);

}  // namespace joink::judge
