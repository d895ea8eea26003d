#include "recipe/test_rule.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "recipe/settings_text.hpp"

namespace joink::recipe {
namespace {

constexpr std::int64_t max_count = 1000;
constexpr std::int64_t max_count_value = 1'000'000'000'000'000'000;
constexpr std::int64_t max_retries = 100'000;

// Earlier versions of BAPCtools said `input` for `generate`.
std::vector<std::string> test_keys() {
  std::vector<std::string> keys = {"generate", "input", "copy", "count", "match"};
  for (const char* extension : text_extensions) keys.emplace_back(extension + 1);
  return keys;
}

// Returns null for a key that is absent or has no value.
const Yaml* given(const Yaml& entry, std::string_view key) {
  const Yaml* const value = entry.kind() == Yaml::Kind::Map ? entry.find(key) : nullptr;
  return value != nullptr && value->kind() != Yaml::Kind::Null ? value : nullptr;
}

// A test whose only key is misspelt looks like a folder, so a test's keys are always suggested.
void warn_of_other_keys(const Yaml& map, const std::vector<std::string>& known,
                        judge::Warnings& warnings) {
  for (const Yaml& value : map.entries()) {
    if (std::ranges::count(known, value.key()) > 0) continue;
    const std::string hint = suggest(value.key(), known);
    judge::warn(value,
                "the key " + quote(value.key()) + " is not supported here, and is ignored" +
                    (hint.empty() ? suggest(value.key(), test_keys()) : hint),
                warnings);
  }
}

std::vector<std::int64_t> listed_counts(const Yaml& list) {
  std::vector<std::int64_t> counts;
  std::set<std::int64_t> seen;
  for (const Yaml& item : list.items()) {
    counts.push_back(item.integer(-max_count_value, max_count_value));
    if (!seen.insert(counts.back()).second) item.fail("count: this value is given twice");
  }
  if (counts.empty() || std::ssize(counts) > max_count) {
    list.fail(fmt::format("count: expected from 1 to {} values", max_count));
  }
  return counts;
}

std::vector<std::int64_t> counts_in_range(const Yaml& range) {
  const std::string& text = range.text();
  const std::size_t dots = text.find("..=");
  const bool has_start = dots != std::string::npos;
  const auto first = has_start ? parse_integer(text.substr(0, dots)) : 1;
  const auto last = parse_integer(has_start ? text.substr(dots + 3) : text);
  if (!first || !last || *first < -max_count_value || *last > max_count_value || *last < *first ||
      *last - *first >= max_count) {
    range.expected(
        fmt::format("a number, a list or a range such as 5..=9, for 1 to {} tests", max_count));
  }
  std::vector<std::int64_t> counts;
  for (std::int64_t count = *first; count <= *last; ++count) counts.push_back(count);
  return counts;
}

std::string path_in_generators(const Yaml& value, const std::string& path) {
  if (path.starts_with('/')) value.expected("a path that starts in generators/");
  return (std::filesystem::path("generators") / path).lexically_normal();
}

void read_inline_file(const Yaml& value, TestRule& rule) {
  const std::string extension = "." + value.key();
  if (value.kind() != Yaml::Kind::Map) {
    const std::string& text = value.text();
    rule.texts[extension] = text.empty() || text.ends_with('\n') ? text : text + "\n";
  } else if (extension == ".yaml") {
    rule.texts[extension] = settings_text(value);
  } else {
    value.allow_only({"link"});
    rule.links[extension] = "." + value.at("link").text();
  }
}

const Yaml* command_of(const Yaml& entry) {
  if (entry.kind() == Yaml::Kind::Scalar) return &entry;
  const Yaml* const command = given(entry, "generate");
  return command != nullptr ? command : given(entry, "input");
}

std::string with_count(std::string text, std::int64_t count) {
  constexpr std::string_view mark = "{count}";
  for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;) {
    text.replace(at, mark.size(), std::to_string(count));
  }
  return text;
}

TestRule read_without_command(const Yaml& entry, const GenerationSettings& inherited,
                              judge::Warnings& warnings) {
  TestRule rule{.where = entry.where(), .settings = inherited};
  if (entry.kind() != Yaml::Kind::Map) return rule;
  rule.settings = read_generation_settings(entry, inherited, test_keys(), warnings);
  if (const Yaml* path = given(entry, "copy")) rule.copy = path_in_generators(*path, path->text());
  for (const char* extension : text_extensions) {
    if (const Yaml* value = given(entry, extension + 1)) read_inline_file(*value, rule);
  }
  if (const Yaml* patterns = given(entry, "match")) {
    judge::warn(*patterns, "the key 'match' is not supported, so its patterns are not looked for",
                warnings);
  }
  return rule;
}

}  // namespace

std::vector<std::string> test_extensions() {
  std::vector<std::string> all(text_extensions.begin(), text_extensions.end());
  all.insert(all.end(), picture_extensions.begin(), picture_extensions.end());
  return all;
}

bool is_test_entry(const Yaml& entry) {
  return entry.kind() != Yaml::Kind::Map ||
         std::ranges::any_of(test_keys(),
                             [&](const std::string& key) { return entry.find(key) != nullptr; });
}

std::vector<std::int64_t> counts_of(const Yaml& entry) {
  const Yaml* const count = given(entry, "count");
  if (count == nullptr) return {};
  return count->kind() == Yaml::Kind::List ? listed_counts(*count) : counts_in_range(*count);
}

GenerationSettings read_generation_settings(const Yaml& map, GenerationSettings inherited,
                                            std::vector<std::string> own_keys,
                                            judge::Warnings& warnings) {
  if (const Yaml* path = given(map, "solution")) {
    if (!path->text().starts_with('/')) {
      path->expected("a path from the package's root, such as /submissions/accepted/a.cpp");
    }
    inherited.solution = path->text().substr(1);
  } else if (map.find("solution") != nullptr) {
    inherited.solution = "";
  }
  if (const Yaml* salt = given(map, "random_salt")) inherited.random_salt = salt->text();
  if (const Yaml* tries = given(map, "retries")) inherited.retries = tries->integer(1, max_retries);
  if (const Yaml* visualizer = given(map, "visualizer")) {
    judge::warn(*visualizer, "the key 'visualizer' is not supported, so no pictures are drawn",
                warnings);
  }
  own_keys.insert(own_keys.end(), {"solution", "random_salt", "retries", "visualizer", "type"});
  warn_of_other_keys(map, own_keys, warnings);
  return inherited;
}

std::vector<TestRule> read_test_rules(const Yaml& entry, const GenerationSettings& inherited,
                                      const judge::Metadata& metadata, judge::Warnings& warnings) {
  if (entry.kind() == Yaml::Kind::List) entry.expected("a command, a test or a folder");
  const std::vector<std::int64_t> counts = counts_of(entry);
  std::vector rules(std::max<std::size_t>(counts.size(), 1),
                    read_without_command(entry, inherited, warnings));
  const Yaml* const command = command_of(entry);
  if (command == nullptr) return rules;
  const std::string written = judge::with_constants(command->text(), metadata);
  // Earlier versions of BAPCtools had this way to name a file to copy.
  if (command == &entry && written.ends_with(".in")) {
    rules.front().copy = path_in_generators(entry, written.substr(0, written.size() - 3));
    return rules;
  }
  if (counts.empty() && written.find("{count}") != std::string::npos) {
    judge::warn(*command, "the command has {count}, but the test has no 'count' key", warnings);
  }
  for (std::size_t i = 0; i < rules.size(); ++i) {
    const std::int64_t count = counts.empty() ? 1 : counts[i];
    const std::string text = counts.empty() ? written : with_count(written, count);
    rules[i].command = parse_command(text, command->where());
    rules[i].seed = seed_for(rules[i].settings.random_salt, count, text);
  }
  if (rules.front().command->program.path.is_absolute()) {
    command->expected("a generator whose path starts in generators/");
  }
  return rules;
}

}  // namespace joink::recipe
