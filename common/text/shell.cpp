#include "common/text/shell.hpp"

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink {
namespace {

// Appends what stands between the quote at `at` and its partner. Returns the partner's place, which
// is past the end if there is none.
std::size_t take_quoted(const std::string& text, std::size_t at, std::string& word) {
  const char mark = text[at];
  for (++at; at < text.size() && text[at] != mark; ++at) {
    if (mark == '"' && text[at] == '\\' && (text[at + 1] == '"' || text[at + 1] == '\\')) ++at;
    word += text[at];
  }
  return at;
}

}  // namespace

// Boost's split_unix drops empty words and refuses most backslashes, unlike a shell.
std::vector<std::string> split_command(const std::string& text, const Location& where) {
  std::vector<std::string> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_space(text[at])) continue;
    std::string& word = words.emplace_back();
    for (; at < text.size() && !is_space(text[at]); ++at) {
      if (text[at] == '"' || text[at] == '\'') {
        at = take_quoted(text, at, word);
      } else {
        word += text[text[at] == '\\' ? ++at : at];
      }
      if (at < text.size()) continue;
      throw InputError(
          where, "the command " + quote(text, 200) + " ends inside quotes, or with a backslash");
    }
  }
  return words;
}

}  // namespace joink
