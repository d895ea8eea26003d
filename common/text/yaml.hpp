// A YAML document as a tree in which every value knows its place, so that each complaint about
// one is located. yaml-cpp parses; this bounds size, nesting and aliases, and refuses repeated
// keys. A BOM, UTF-16 and any kind of line end read as a clean file does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/error.hpp"
#include "common/text/names.hpp"

namespace joink {

// Accessors throw InputError when the value is not of the kind that they ask for.
class Yaml {
 public:
  enum class Kind { Null, Scalar, List, Map };

  static constexpr std::size_t max_bytes = std::size_t{1} << 20U;
  static constexpr std::size_t max_depth = 32;
  static constexpr std::size_t max_values = 200'000;  // With aliases written out.

  static Yaml load(const std::filesystem::path& path);
  static Yaml parse(std::string bytes, const std::string& name);

  Kind kind() const { return kind_; }
  const Location& where() const { return where_; }  // For a value in a map, that of its key.
  const std::string& key() const { return key_; }   // Under which it stands in a map.

  const std::string& text() const;
  bool is_bare() const { return is_bare_; }  // It has neither quotes nor a tag.
  std::int64_t integer(std::int64_t low, std::int64_t high) const;
  double number() const;  // Finite.
  bool boolean() const;

  template <class Enum, std::size_t Size>
  Enum choice(const Names<Enum, Size>& names) const {
    if (const auto value = names.parse(text())) return *value;
    expected(list_choices(names.list()));
  }

  // Null counts as an empty list and as an empty map.
  const std::vector<Yaml>& items() const;
  const std::vector<Yaml>& entries() const;  // The values of a map, in the file's order.
  const Yaml* find(std::string_view key) const;
  const Yaml& at(std::string_view key) const;
  void allow_only(const std::vector<std::string>& keys) const;

  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void expected(const std::string& what) const;

 private:
  friend class YamlBuilder;

  Kind kind_ = Kind::Null;
  bool is_bare_ = false;
  Location where_;
  std::string key_;
  std::string text_;
  std::vector<Yaml> children_;
};

// `text` as a YAML scalar on one line: bare where that is safe, and otherwise in double quotes.
std::string yaml_scalar(const std::string& text);

}  // namespace joink
