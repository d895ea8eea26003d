#include "packager/ledger.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/scanner.hpp"
#include "judge/program/hash.hpp"
#include "packager/layout.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// The file is this line, the line "recipe HASH", and then a line "HASH PATH" for each entry.
constexpr std::string_view first_line = "joink-build 1";

}  // namespace

Ledger Ledger::load(const fs::path& root) {
  Ledger ledger;
  if (!fs::exists(root / ledger_file)) return ledger;
  Scanner scanner(open_source(root / ledger_file));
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
      ledger.recipe = rest;
    } else if (line->number > 1) {
      ledger.files[rest].insert(key);
    }
  }
  return ledger;
}

void Ledger::save(const fs::path& root) const {
  std::string text = fmt::format("{}\nrecipe {}\n", first_line, recipe);
  for (const auto& [path, hashes] : files) {
    if (path.find_first_of("\r\n") != std::string::npos) {
      throw InputError({root / path}, "a name must be one line");
    }
    for (const std::string& hash : hashes) text += fmt::format("{} {}\n", hash, path);
  }
  replace_file(root / ledger_file, text);
}

bool Ledger::made(const std::string& path, std::string_view bytes) const {
  return files.contains(path) && files.at(path).contains(judge::hash(bytes));
}

void Ledger::add(const std::string& path, std::string_view bytes) {
  files[path].insert(judge::hash(bytes));
}

}  // namespace joink::packager
