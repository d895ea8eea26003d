#include "judge/package/files/values.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"

namespace joink::judge {

void warn(const Location& where, const std::string& cause, Warnings& warnings) {
  std::string warning = to_string(where) + ": " + cause;
  if (warnings.empty() || warnings.back() != warning) warnings.push_back(std::move(warning));
}

void warn(const Yaml& value, const std::string& cause, Warnings& warnings) {
  warn(value.where(), cause, warnings);
}

void warn_of_unknown_keys(const Yaml& map, std::string_view known_keys, Warnings& warnings) {
  const std::vector<std::string> known = split_words(known_keys);
  for (const Yaml& entry : map.entries()) {
    if (std::ranges::count(known, entry.key()) > 0) continue;
    warn(entry, "ignoring the unknown key " + quote(entry.key()) + suggest(entry.key(), known),
         warnings);
  }
}

void warn_of_idle_keys(const Yaml& map, std::string_view keys, const std::string& reason,
                       Warnings& warnings) {
  for (const std::string& key : split_words(keys)) {
    const Yaml* const value = map.find(key);
    if (value != nullptr) {
      warn(*value, fmt::format("{} is ignored, since {}", key, reason), warnings);
    }
  }
}

std::vector<std::string> words_of(const Yaml& value) {
  if (value.kind() == Yaml::Kind::Scalar) return split_words(value.text());
  std::vector<std::string> words;
  for (const Yaml& item : value.items()) words.push_back(item.text());
  return words;
}

double number_within(const Yaml& value, double low, double high) {
  if (value.number() < low || value.number() > high) {
    value.expected(fmt::format("a number from {:g} to {:g}", low, high));
  }
  return value.number();
}

}  // namespace joink::judge
