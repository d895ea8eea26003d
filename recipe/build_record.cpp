#include "recipe/build_record.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/scanner.hpp"
#include "common/text/words.hpp"

namespace joink::recipe {
namespace fs = std::filesystem;
namespace {

// After its first line, the file has the line "recipe HASH", a line "HASH PATH" for each file, and
// a line "step KEY EXTENSION HASH ..." for each step. Only version 2 has steps.
constexpr std::string_view without_steps = "joink-build 1";
constexpr std::string_view with_steps = "joink-build 2";

// Returns false if the line is malformed.
bool read_record_line(std::string_view line, BuildRecord& record) {
  const std::size_t gap = std::min(line.find(' '), line.size());
  const std::string key(line.substr(0, gap));
  const std::string rest(line.substr(std::min(gap + 1, line.size())));
  if (key == "recipe") {
    record.recipe = rest;
    return true;
  }
  if (key != "step") {
    record.files[rest].insert(key);
    return stays_inside(rest);
  }
  const std::vector<std::string> words = split_words(rest);
  if (words.size() % 2 == 0) return false;
  BuildRecord::Hashes& hashes = record.steps[words.front()];
  for (std::size_t i = 1; i < words.size(); i += 2) {
    if (words[i].find('/') != std::string::npos) return false;
    hashes[words[i]] = words[i + 1];
  }
  return true;
}

}  // namespace

BuildRecord BuildRecord::load(const fs::path& root) {
  BuildRecord record;
  if (!fs::exists(root / build_record_file)) return record;
  Scanner scanner(open_source(root / build_record_file));
  while (const std::optional<Line> line = scanner.next_line()) {
    if (line->number == 1 ? line->text == without_steps || line->text == with_steps
                          : read_record_line(line->text, record)) {
      continue;
    }
    throw InputError(scanner.location(line->number, 1),
                     "this record of the last build is damaged, or from a newer joink; delete it "
                     "to build again. Found " +
                         quote(line->text));
  }
  return record;
}

void BuildRecord::save(const fs::path& root) const {
  std::string text =
      fmt::format("{}\nrecipe {}\n", steps.empty() ? without_steps : with_steps, recipe);
  for (const auto& [path, hashes] : files) {
    if (path.find_first_of("\r\n") != std::string::npos) {
      throw InputError({root / path}, "a name must be one line");
    }
    for (const std::string& hash : hashes) text += fmt::format("{} {}\n", hash, path);
  }
  for (const auto& [key, hashes] : steps) {
    text += "step " + key;
    for (const auto& [extension, hash] : hashes) text += fmt::format(" {} {}", extension, hash);
    text += "\n";
  }
  replace_file(root / build_record_file, text);
}

bool BuildRecord::made(const std::string& path, const std::string& hash) const {
  return files.contains(path) && files.at(path).contains(hash);
}

}  // namespace joink::recipe
