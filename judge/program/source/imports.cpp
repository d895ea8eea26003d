#include "judge/program/source/imports.hpp"

#include <algorithm>

#include "common/text/words.hpp"

namespace joink::judge {

std::vector<std::string> words_in(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return is_ascii(c) && !is_alphanumeric(c) && c != '_'; }, ' ');
  return split_words(spaced);
}

std::set<std::string> imported_words(std::string_view text) {
  const std::set<std::string> verbs = {"import",       "require", "require_relative",
                                       "require_once", "include", "use",
                                       "include_once", "uses",    "mod",
                                       "open",         "load"};
  std::set<std::string> imported;
  for (const std::string& line : split_lines(to_lower(text))) {
    // OCaml opens modules, but in other languages that word calls a function on a data file.
    if (line.find("open(") != std::string::npos) continue;
    const std::vector<std::string> words = words_in(line);
    const bool ends_an_import = trim(line).starts_with("} from");
    if (ends_an_import ||
        std::ranges::any_of(words, [&](const std::string& word) { return verbs.contains(word); })) {
      imported.insert(words.begin(), words.end());
    }
  }
  return imported;
}

std::vector<std::string> quoted_includes(std::string_view text) {
  std::vector<std::string> names;
  const std::string_view keyword = "include";
  for (std::size_t at = 0; (at = text.find(keyword)) != std::string_view::npos;) {
    text.remove_prefix(at + keyword.size());
    const std::string_view rest = trim(text.substr(0, 200));
    const std::size_t end = rest.find('"', 1);
    if (rest.starts_with('"') && end != std::string_view::npos) {
      names.emplace_back(rest.substr(1, end - 1));
    }
  }
  return names;
}

}  // namespace joink::judge
