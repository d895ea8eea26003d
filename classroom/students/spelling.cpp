#include "classroom/students/spelling.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/program/source/imports.hpp"

namespace joink::judge {
namespace {

// Unicode counts these as letters of their own, but people type them as plain ones.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> plain_spellings{
    {{"ł", "l"},
     {"ø", "o"},
     {"đ", "d"},
     {"ð", "d"},
     {"ı", "i"},
     {"æ", "ae"},
     {"œ", "oe"},
     {"þ", "th"}}};

std::string normalised(std::string_view text, unsigned options) {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the enumerators are flags.
  const auto flags = static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE | UTF8PROC_IGNORE);
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &mapped, flags);
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? std::string(text) : std::string(mapped, mapped + size);
}

}  // namespace

std::string composed(std::string_view text) { return normalised(text, 0); }

std::string with_plain_punctuation(std::string_view text) {
  return normalised(text, UTF8PROC_COMPAT | UTF8PROC_LUMP);
}

Recoded recode(std::string bytes, const std::string& encoding, const std::string& option) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InputError({option}, quote(encoding) + " is unknown; 'iconv --list' names the encodings");
  }
  Recoded result{std::string(4 * bytes.size(), '\0'), bytes.size()};
  char* from = bytes.data();
  char* to = result.text.data();
  std::size_t room = result.text.size();
  iconv(converter, &from, &result.unread, &to, &room);
  iconv_close(converter);
  result.text.resize(result.text.size() - room);
  return result;
}

std::string tidy_name(std::string_view name) {
  const std::string spaced = boost::replace_all_copy(composed(name), "\u00A0", " ");
  return fmt::format("{}", fmt::join(split_words(spaced), " "));
}

std::vector<std::string> name_words(std::string_view name, Accents accents) {
  constexpr unsigned folding = UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_LUMP;
  std::string text =
      normalised(name, accents == Accents::Drop ? folding | UTF8PROC_STRIPMARK : folding);
  if (accents == Accents::Drop) {
    for (const auto& [letter, plain] : plain_spellings) boost::replace_all(text, letter, plain);
  }
  std::ranges::replace(text, '_', ' ');
  return words_in(text);
}

std::string name_key(std::string_view name, Accents accents) {
  return fmt::format("{}", fmt::join(name_words(name, accents), ""));
}

}  // namespace joink::judge
