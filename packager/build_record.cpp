#include "packager/build_record.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/scanner.hpp"
#include "judge/program/hash.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// The file is this line, the line "recipe HASH", and then a line "HASH PATH" for each entry.
constexpr std::string_view first_line = "joink-build 1";

}  // namespace

BuildRecord BuildRecord::load(const fs::path& root) {
  BuildRecord record;
  if (!fs::exists(root / build_record_file)) return record;
  Scanner scanner(open_source(root / build_record_file));
  while (const std::optional<Line> line = scanner.next_line()) {
    const std::size_t gap = std::min(line->text.find(' '), line->text.size());
    const std::string key(line->text.substr(0, gap));
    const std::string rest(line->text.substr(std::min(gap + 1, line->text.size())));
    if (line->number == 1 ? line->text != first_line : key != "recipe" && !stays_inside(rest)) {
      throw InputError(scanner.location(line->number, 1),
                       "this record of the last build is damaged, or from a newer joink; delete it "
                       "to build again. Found " +
                           quote(line->text));
    }
    if (key == "recipe") {
      record.recipe = rest;
    } else if (line->number > 1) {
      record.files[rest].insert(key);
    }
  }
  return record;
}

void BuildRecord::save(const fs::path& root) const {
  std::string text = fmt::format("{}\nrecipe {}\n", first_line, recipe);
  for (const auto& [path, hashes] : files) {
    if (path.find_first_of("\r\n") != std::string::npos) {
      throw InputError({root / path}, "a name must be one line");
    }
    for (const std::string& hash : hashes) text += fmt::format("{} {}\n", hash, path);
  }
  replace_file(root / build_record_file, text);
}

bool BuildRecord::made(const std::string& path, std::string_view bytes) const {
  return files.contains(path) && files.at(path).contains(judge::hash(bytes));
}

void BuildRecord::add(const std::string& path, std::string_view bytes) {
  files[path].insert(judge::hash(bytes));
}

}  // namespace joink::packager
