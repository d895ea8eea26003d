#include "judge/program/source/entry.hpp"

#include <algorithm>
#include <set>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/program/source/imports.hpp"

namespace joink::judge {
namespace {

std::string without_extension(std::filesystem::path name) { return name.replace_extension(); }

std::vector<std::string> never_imported(const FileSet& files, std::vector<std::string> names) {
  std::set<std::string> imported = {"__init__"};
  const auto module_of = [](const std::filesystem::path& name) {
    return to_lower(name.stem().string());
  };
  for (const std::string& name : names) {
    std::set<std::string> words = imported_words(files.at(name).bytes);
    words.erase(module_of(name));
    imported.merge(words);
  }
  std::erase_if(names, [&](const std::string& name) { return imported.contains(module_of(name)); });
  return names;
}

EntryChoice ambiguous_entry(const std::vector<std::string>& names) {
  return {.problem = "it could start from " + quote(names.front()) + " or " + quote(names.back()) +
                     "; call the right one main, or name it as the entrypoint in submissions.yaml"};
}

EntryChoice absent_entry(const std::string& wanted) {
  return {.problem = "it does not have the entry point " + quote(wanted, 200)};
}

// A class file spells out the name and the type of each of its methods.
bool has_main_method(const File& file) {
  using namespace std::string_view_literals;
  return file.bytes.find("\1\0\4main"sv) != std::string::npos &&
         file.bytes.find("([Ljava/lang/String;)V") != std::string::npos;
}

}  // namespace

bool is_formats_entry(const std::string& file_name) {
  return file_name == "__main__.py" || file_name == "main.js" || file_name == "main.php" ||
         file_name == "Main.java";
}

bool is_default_entry(const std::string& file_name) {
  const std::string stem = to_lower(without_extension(file_name));
  return stem == "main" || stem == "__main__";
}

EntryChoice entry_file(const FileSet& files, const std::vector<std::string>& names,
                       const std::string& wanted) {
  if (files.contains(wanted)) return {wanted};
  const auto standard = std::ranges::find_if(names, is_formats_entry);
  if (standard != names.end() && (wanted.empty() || wanted == without_extension(*standard))) {
    return {*standard};
  }
  const std::string stem = wanted.empty() ? "__main__" : wanted;
  if (const auto named = std::ranges::find(names, stem, without_extension); named != names.end()) {
    return {*named};
  }
  if (!wanted.empty()) return absent_entry(wanted);
  if (names.empty()) return {.problem = "it has no source in this language"};
  auto usual = std::ranges::find(names, "main", without_extension);
  if (usual == names.end()) usual = std::ranges::find_if(names, is_default_entry);
  if (usual != names.end()) return {*usual};
  if (names.size() == 1) return {names.front()};
  const std::vector<std::string> roots = never_imported(files, names);
  if (roots.size() == 1) return {roots.front()};
  return ambiguous_entry(roots.empty() ? names : roots);
}

EntryChoice entry_class(const FileSet& files, const std::string& wanted) {
  std::vector<std::string> classes;
  for (const auto& [name, file] : files) {
    if (!name.ends_with(".class") || !has_main_method(file)) continue;
    std::ranges::replace(classes.emplace_back(without_extension(name)), '/', '.');
  }
  const auto has = [&](const std::string& name) { return std::ranges::count(classes, name) > 0; };
  if (!wanted.empty()) return has(wanted) ? EntryChoice{wanted} : absent_entry(wanted);
  for (const char* usual : {"MainKt", "Main"}) {
    if (has(usual)) return {usual};
  }
  // Compilers make helper classes with a dollar in their names.
  std::erase_if(classes,
                [](const std::string& name) { return name.find('$') != std::string::npos; });
  if (classes.empty()) return {.problem = "it has no main method"};
  return classes.size() == 1 ? EntryChoice{classes.front()} : ambiguous_entry(classes);
}

}  // namespace joink::judge
