// Compares names as people do. Systems and keyboards write one name in many ways: an accent may be
// a character of its own, as in a file name from a Mac, or may be left out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace joink::judge {

// Returns the text in Unicode's composed form (NFC), without invisible characters. Bytes that are
// not UTF-8 stay as they are.
std::string composed(std::string_view text);

// Returns the composed name with single blanks between its words, and none around them.
std::string tidy_name(std::string_view name);

// Returns the text with ASCII's dashes, quotes and blanks for those that autocorrection puts in.
std::string with_plain_punctuation(std::string_view text);

struct Recoded {
  std::string text;        // This is in UTF-8, and ends where the bytes stop making sense.
  std::size_t unread = 0;  // So many bytes are then left.
};

// Throws InputError at `option` if the encoding is unknown.
Recoded recode(std::string bytes, const std::string& encoding, const std::string& option);

enum class Accents { Keep, Drop };

// Returns the words of a name in lower case, without punctuation.
std::vector<std::string> name_words(std::string_view name, Accents accents = Accents::Drop);

// Returns the same words run together, so that "Zoë O'Neil" and "zoe_oneil" give one key.
std::string name_key(std::string_view name, Accents accents = Accents::Drop);

}  // namespace joink::judge
