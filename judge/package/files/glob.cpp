#include "judge/package/files/glob.hpp"

#include <fnmatch.h>

#include <algorithm>

#include <fmt/format.h>

namespace joink::judge {
namespace {

using Words = std::vector<std::string>;

// Reads the alternatives up to the end, or up to a ',' or '}' of the braces that it is in.
class Expander {
 public:
  Expander(std::string_view pattern, const Location& where) : rest_(pattern), where_(where) {}

  Words sequence(bool nested) {
    Words words = {""};
    while (!rest_.empty() && (!nested || rest_.find_first_of(",}") != 0)) {
      const char c = take();
      if (nested && c == ' ') continue;
      const bool special = c == '?' || c == '[' || c == '\\';  // Only fnmatch has a use for these.
      words = product(words, c == '{' ? choice() : Words{std::string(special ? "\\" : "") + c});
    }
    return words;
  }

 private:
  char take() {
    if (rest_.empty()) throw InputError(where_, "a '{' in the pattern is never closed");
    const char c = rest_.front();
    rest_.remove_prefix(1);
    return c;
  }

  Words choice() {
    Words words;
    do {
      for (std::string& word : sequence(true)) words.push_back(std::move(word));
      bound(words.size());
    } while (take() == ',');
    return words;
  }

  Words product(const Words& heads, const Words& tails) const {
    bound(heads.size() * tails.size());
    Words words;
    for (const std::string& head : heads) {
      for (const std::string& tail : tails) words.push_back(head + tail);
    }
    return words;
  }

  void bound(std::size_t count) const {
    if (count <= Glob::max_alternatives) return;
    throw InputError(
        where_, fmt::format("a pattern can have at most {} alternatives", Glob::max_alternatives));
  }

  std::string_view rest_;
  const Location& where_;
};

bool any_matches(const Words& patterns, const std::string& path, int flags) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | flags) == 0;
  });
}

}  // namespace

Glob::Glob(std::string pattern, const Location& where) : text_(std::move(pattern)) {
  if (text_.size() > max_length) {
    throw InputError(where, fmt::format("a pattern can have at most {} bytes", max_length));
  }
  while (text_.ends_with('/')) text_.pop_back();
  alternatives_ = Expander(text_, where).sequence(false);
}

bool Glob::matches(const std::string& path) const {
  return any_matches(alternatives_, path, FNM_LEADING_DIR);
}

bool Glob::matches_exactly(const std::string& path) const {
  return any_matches(alternatives_, path, 0);
}

}  // namespace joink::judge
