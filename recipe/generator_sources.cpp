#include "recipe/generator_sources.hpp"

#include <ranges>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::recipe {
namespace {
namespace fs = std::filesystem;

// Under BAPCtools, a Python script finds the modules beside it even if they are not listed.
void add_imported_modules(const judge::Package& package, const fs::path& folder, std::string script,
                          judge::FileSet& files) {
  std::ranges::replace(script, ',', ' ');
  for (const std::string& line : split_lines(script)) {
    if (!trim(line).starts_with("import ") && !trim(line).starts_with("from ")) continue;
    for (const std::string& word : split_words(line)) {
      const std::string name = word + ".py";
      if (files.contains(name) || !judge::is_allowed_path(name)) continue;
      if (!is_regular_file(package.folder.path(folder / name))) continue;
      files.merge(judge::load(package.program(folder / name)).files);
      add_imported_modules(package, folder, files[name].bytes, files);
    }
  }
}

judge::Sources load_part(const judge::Package& package, const fs::path& name,
                         const Location& where) {
  const fs::path path = "generators" / name;
  if (!exists(package.folder.path(path))) {
    std::vector<std::string> present;
    std::ranges::copy(std::views::keys(package.folder.list("generators")),
                      std::back_inserter(present));
    const auto namesake =
        std::ranges::find_if(present, [&](const fs::path& other) { return other.stem() == name; });
    throw InputError(where,
                     "there is no " + escape(path.string()) +
                         suggest(namesake != present.end() ? *namesake : name.string(), present));
  }
  judge::Sources sources = judge::load(package.program(path));
  if (sources.entry.ends_with(".py")) {
    add_imported_modules(package, path.parent_path(), sources.files.at(sources.entry).bytes,
                         sources.files);
  }
  return sources;
}

}  // namespace

judge::Sources generator_sources(const judge::Package& package, const DataRules& rules,
                                 const TestRule& rule) {
  const std::string name = rule.command->program.path;
  const auto listed = rules.generator_files.find(name);
  const std::vector parts =
      listed == rules.generator_files.end() ? std::vector{name} : listed->second;
  judge::Sources sources = load_part(package, parts.front(), rule.where);
  for (std::size_t i = 1; i < parts.size(); ++i) {
    sources.files.merge(load_part(package, parts[i], rule.where).files);
  }
  sources.role = judge::Role::Jury;
  return sources;
}

}  // namespace joink::recipe
