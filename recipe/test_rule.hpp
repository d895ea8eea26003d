// What generators.yaml says about one test, and the reader of such an entry.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/package/model/metadata.hpp"
#include "recipe/command.hpp"

namespace joink::recipe {

// A test's files have these extensions. Each of the first list is a key too, without its first dot.
inline constexpr std::array text_extensions = {
    ".in",           ".ans",          ".out",           ".interaction",
    ".yaml",         ".in.statement", ".ans.statement", ".in.download",
    ".ans.download", ".desc",         ".hint"};
inline constexpr std::array picture_extensions = {".png", ".jpg", ".svg", ".pdf"};

// Returns both lists.
std::vector<std::string> test_extensions();

// These pass down from a folder to all that it holds.
struct GenerationSettings {
  // The path starts at the package's root. It is empty if the file says that there is no solution,
  // and absent if the file says nothing.
  std::optional<std::string> solution;
  std::string random_salt;
  std::int64_t retries = 1;
};

// The files of a test come from its command, then from `copy`, and then from `texts` and `links`.
// A later one replaces an earlier one. A rule with none of them names a test that is kept in data/.
struct TestRule {
  std::string name;  // It is such as "secret/03-large".
  Location where;
  GenerationSettings settings;
  std::optional<GeneratorCommand> command;
  std::uint32_t seed = 0;
  std::string copy;  // This path starts at the package's root, and lacks the extension.
  std::map<std::string, std::string> texts;  // The keys are extensions.
  std::map<std::string, std::string> links;  // The keys and the values are extensions.
  std::string original;  // If it is not empty, the test is only links to the files of this one.

  bool has_source() const { return command || !copy.empty() || !texts.empty(); }
};

// Submissions are judged on the samples and the secret tests. The other folders try the validators.
inline bool is_judged(const std::string& test_name) {
  return test_name.starts_with("sample/") || test_name.starts_with("secret/");
}

// An entry of a `data` key describes either a test or a folder.
bool is_test_entry(const Yaml& entry);

// Returns the values that {count} takes, or nothing if the entry has no `count`.
std::vector<std::int64_t> counts_of(const Yaml& entry);

// Warns of each key of the map that is not a setting, nor one of `own_keys`.
GenerationSettings read_generation_settings(const Yaml& map, GenerationSettings inherited,
                                            std::vector<std::string> own_keys,
                                            judge::Warnings& warnings);

// Returns one rule for each count, or a single one. The caller names them.
std::vector<TestRule> read_test_rules(const Yaml& entry, const GenerationSettings& inherited,
                                      const judge::Metadata& metadata, judge::Warnings& warnings);

}  // namespace joink::recipe
