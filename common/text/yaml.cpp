#include "common/text/yaml.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"

namespace joink {

Yaml Yaml::load(const std::filesystem::path& path) {
  return parse(read_file(path, max_bytes), path.string());
}

const std::string& Yaml::text() const {
  if (kind_ != Kind::Scalar) expected("a single value");
  return text_;
}

std::int64_t Yaml::integer(std::int64_t low, std::int64_t high) const {
  const auto value = parse_integer(text_);
  if (!value || *value < low || *value > high) {
    expected("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
  }
  return *value;
}

double Yaml::number() const {
  const auto value = parse_number<double>(text_);
  if (!value) expected("a number");
  return *value;
}

bool Yaml::boolean() const {
  const std::string word = to_lower(text_);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  expected("true or false");
}

const std::vector<Yaml>& Yaml::items() const {
  if (kind_ != Kind::List && kind_ != Kind::Null) expected("a list");
  return children_;
}

const std::vector<Yaml>& Yaml::entries() const {
  if (kind_ != Kind::Map && kind_ != Kind::Null) expected("'key: value' lines");
  return children_;
}

const Yaml* Yaml::find(std::string_view key) const {
  const auto found = std::ranges::find(entries(), key, &Yaml::key_);
  return found == children_.end() ? nullptr : &*found;
}

const Yaml& Yaml::at(std::string_view key) const {
  const Yaml* const value = find(key);
  if (value == nullptr) fail("the key " + quote(key) + " is missing");
  return *value;
}

void Yaml::allow_only(const std::vector<std::string>& keys) const {
  for (const Yaml& entry : entries()) {
    if (std::ranges::find(keys, entry.key_) != keys.end()) continue;
    const std::string hint = suggest(entry.key_, keys);
    entry.fail("unknown key " + quote(entry.key_) +
               (hint.empty() ? "; expected " + list_choices(keys) : hint));
  }
}

void Yaml::fail(const std::string& cause) const { throw InputError(where_, cause); }

void Yaml::expected(const std::string& what) const {
  constexpr Names<Kind, 4> kinds{{"nothing", "a single value", "a list", "'key: value' lines"}};
  fail((key_.empty() ? "" : escape(key_) + ": ") + "expected " + what + ", found " +
       (kind_ == Kind::Scalar ? quote(text_) : kinds[kind_]));
}

}  // namespace joink
