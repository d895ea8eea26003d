#include "judge/package/icpc/loose_program.hpp"

#include <algorithm>
#include <set>

#include "common/text/words.hpp"

namespace joink::judge {
namespace {

bool is_loose_file(const Validator& validator) {
  return validator.sources.files.contains(validator.sources.entry);
}

const std::string& text_of(const Validator& file) {
  return file.sources.files.at(file.sources.entry).bytes;
}

bool imports(const Validator& file, const std::string& name) {
  return std::ranges::any_of(split_lines(text_of(file)), [&](std::string line) {
    std::ranges::replace(line, ',', ' ');
    const std::vector<std::string> words = split_words(line);
    if (words.size() < 2) return false;
    if (words.front() == "from") return words[1] == name;
    return words.front() == "import" && std::ranges::count(words, name) > 0;
  });
}

bool is_only_a_part(const Validator& file, const std::vector<Validator>& all) {
  const std::filesystem::path name = file.name;
  if (name.extension() == ".py") {
    return name.stem() == "__init__" || std::ranges::any_of(all, [&](const Validator& other) {
             return &other != &file && imports(other, name.stem());
           });
  }
  const std::set<std::filesystem::path> compiled = {".c", ".cc", ".cpp", ".java"};
  return compiled.contains(name.extension()) && text_of(file).find("main") == std::string::npos;
}

}  // namespace

bool are_one_program(const std::vector<Validator>& validators) {
  if (validators.size() < 2 || !std::ranges::all_of(validators, is_loose_file)) return false;
  return std::ranges::count_if(validators, [&](const Validator& file) {
           return !is_only_a_part(file, validators);
         }) == 1;
}

}  // namespace joink::judge
