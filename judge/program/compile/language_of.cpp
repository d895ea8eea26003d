#include "judge/program/compile/language_of.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/program/source/dialect.hpp"
#include "judge/program/source/entry.hpp"

namespace joink::judge {
namespace {

LanguageChoice unknown_language(const std::string& what) {
  return {
      .note =
          "no language is known for " + what +
          "; --languages adds one, and joink-judge and joink-stress take --language to name one"};
}

// A user who names the tool for an extension has said what its files are.
LanguageChoice choose_dialect(const Languages& languages, const Language& usual,
                              const FileSet& files) {
  if (usual.has_users_tool) return {&usual};
  for (const auto& [name, file] : files) {
    const std::string extension = to_lower(std::filesystem::path(name).extension().string());
    if (usual.id == "python3" && extension == ".py" && is_python2(source_text(file))) {
      return {languages.named("python2"), escape(name) + " is written in Python 2"};
    }
    if (usual.id == "perl" && extension == ".pl" && is_prolog(file.bytes)) {
      return unknown_language("Prolog");
    }
  }
  return {&usual};
}

LanguageChoice choose_for_folder(const Languages& languages, const FileSet& files) {
  std::map<std::string, const Language*> found;
  for (const auto& [name, file] : files) {
    if (const Language* language = languages.of_file(name)) found[language->name] = language;
  }
  if (found.empty()) {
    for (const auto& [name, file] : files) {
      if (const Language* language = languages.fallback_for(name)) return {language};
    }
    return unknown_language("the extensions of its files");
  }
  // Python 2 owns .py2 and shares .py, so a folder may hold both.
  for (const auto& [name, language] : found) {
    const auto fits = [&, language = language](const auto& file) {
      const Language* const owner = languages.of_file(file.first);
      return owner == nullptr || owner == language || language->has_source(file.first);
    };
    if (std::ranges::all_of(files, fits)) return choose_dialect(languages, *language, files);
  }
  return {.note = fmt::format("it has sources in both {} and {}, and a program has one language",
                              found.begin()->first, found.rbegin()->first),
          .verdict = Verdict::CompileError};
}

}  // namespace

LanguageChoice choose_language(const Languages& languages, const Sources& sources) {
  if (!sources.language.empty()) {
    const Language* const named = languages.named(sources.language);
    return named != nullptr ? LanguageChoice{named} : unknown_language(quote(sources.language));
  }
  if (!sources.files.contains(sources.entry)) return choose_for_folder(languages, sources.files);
  const Language* const usual = languages.of_file(sources.entry);
  if (usual != nullptr) return choose_dialect(languages, *usual, sources.files);
  const Language* const fallback = languages.fallback_for(sources.entry);
  return fallback != nullptr ? LanguageChoice{fallback} : unknown_language("its extension");
}

bool is_ready_made(const Languages& languages, const Sources& sources) {
  const auto entry = sources.files.find(sources.entry);
  if (entry == sources.files.end() || languages.of_file(sources.entry) != nullptr) return false;
  const File& file = entry->second;
  return file.bytes.starts_with("\177ELF") || (languages.named(sources.language) == nullptr &&
                                               file.executable && file.bytes.starts_with("#!"));
}

const Language* language_of(const Host& host, const Sources& sources) {
  if (is_ready_made(host.languages(), sources)) return nullptr;
  return choose_language(host.languages(), sources).language;
}

Sources with_included(const Host& host, Sources sources, const FileSet& included) {
  const Language* const language = language_of(host, sources);
  // The included files must not lend their language to sources that have none of ours.
  if (language == nullptr && !is_ready_made(host.languages(), sources)) return sources;
  if (language != nullptr) sources.language = language->id;
  // Beside __main__.py, say, an included main.py is only a module.
  const bool keeps_entry =
      sources.is_entry_named || std::ranges::any_of(sources.files, [&](const auto& file) {
        return language != nullptr && language->has_source(file.first) &&
               is_formats_entry(file.first);
      });
  std::vector<std::string> drivers;
  for (const auto& [name, file] : included) {
    sources.files[name] = file;
    sources.included.insert(name);
    if (language != nullptr && language->has_source(name) && is_default_entry(name)) {
      drivers.push_back(name);
    }
  }
  if (!drivers.empty() && !keeps_entry) sources.entry = entry_file(included, drivers, "").name;
  return sources;
}

}  // namespace joink::judge
