#include "recipe/yaml_append.hpp"

#include <algorithm>
#include <span>

#include "common/text/words.hpp"

namespace joink::recipe {
namespace {

std::size_t indent_of(const std::string& line) { return line.find_first_not_of(' '); }

bool is_content(const std::string& line) {
  return !trim(line).empty() && !trim(line).starts_with('#');
}

// Counts the lines up to the last one that belongs to a member. The first line begins one.
std::ptrdiff_t length_of_members(std::span<const std::string> lines, bool is_list) {
  const std::size_t indent = indent_of(lines.front());
  std::ptrdiff_t length = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    // A line that is deeper than the members may look like a comment, and yet be a row of a grid.
    const bool is_deeper = !trim(*line).empty() && indent_of(*line) > indent;
    if (!is_deeper && !is_content(*line)) continue;
    if (!is_deeper && (indent_of(*line) < indent || (is_list && !trim(*line).starts_with('-')))) {
      break;
    }
    length = line - lines.begin() + 1;
  }
  return length;
}

}  // namespace

std::string with_entry_appended(const std::string& text, const Yaml& collection,
                                const std::string& entry) {
  std::vector<std::string> lines = split_lines(text);
  const auto key = lines.begin() + collection.where().line - 1;
  const auto first = std::find_if(key + 1, lines.end(), is_content);
  const bool is_list = collection.kind() == Yaml::Kind::List;
  const bool is_empty = (is_list ? collection.items() : collection.entries()).empty();
  if (is_empty) *key = replace_all(replace_all(*key, " []", ""), " {}", "");
  const std::size_t key_indent = collection.where().column - 1;
  const bool is_block = first != lines.end() &&
                        (is_list ? trim(*first).starts_with('-') : indent_of(*first) > key_indent);
  if ((!is_empty && !is_block) ||
      key->substr(0, key->find('#')).find_first_of("[{") != std::string::npos) {
    collection.fail(is_list ? "to adopt a test, write this list with a '-' before each item"
                            : "to adopt a test, write this map with a line for each entry");
  }

  const std::size_t indent = is_empty ? key_indent + 2 : indent_of(*first);
  const auto end = is_empty ? key + 1 : first + length_of_members({first, lines.end()}, is_list);
  const std::string line_end = key->ends_with('\r') ? "\r\n" : "\n";
  std::string edited;
  for (auto line = lines.begin(); line != end; ++line) edited += *line + "\n";
  for (const std::string& line : split_lines(entry)) {
    edited.append(indent, ' ').append(line).append(line_end);
  }
  for (auto line = end; line != lines.end(); ++line) edited += *line + "\n";
  return edited;
}

}  // namespace joink::recipe
