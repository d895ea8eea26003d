#include "recipe/build_record.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/scanner.hpp"
#include "common/text/words.hpp"

namespace joink::recipe {
namespace fs = std::filesystem;
namespace {

// After its first line, the file has the line "recipe HASH", a line "HASH PATH" for each file, and
// a line "step KEY EXTENSION HASH ..." for each step. Version 1 has no steps, and only version 3
// has lines "read HASH PATH" for the sources.
constexpr std::array<std::string_view, 3> versions = {"joink-build 1", "joink-build 2",
                                                      "joink-build 3"};

// Returns false if the line is malformed.
bool read_record_line(std::string_view line, BuildRecord& record) {
  const std::size_t gap = std::min(line.find(' '), line.size());
  const std::string key(line.substr(0, gap));
  const std::string rest(line.substr(std::min(gap + 1, line.size())));
  if (key == "recipe") {
    record.recipe = rest;
    return true;
  }
  if (key == "read") {
    const std::string path = rest.substr(rest.find(' ') + 1);
    record.sources[path] = rest.substr(0, rest.find(' '));
    return stays_inside(path);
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
    if (line->number == 1 ? std::ranges::count(versions, line->text) > 0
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
  std::string text = fmt::format("{}\nrecipe {}\n", versions[sources.empty() ? 1 : 2], recipe);
  const auto add_file = [&](const std::string& start, const std::string& path) {
    if (path.find_first_of("\r\n") != std::string::npos) {
      throw InputError({root / path}, "a name must be one line");
    }
    text += fmt::format("{} {}\n", start, path);
  };
  for (const auto& [path, hash] : sources) add_file("read " + hash, path);
  for (const auto& [path, hashes] : files) {
    for (const std::string& hash : hashes) add_file(hash, path);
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
