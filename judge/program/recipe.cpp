#include "judge/program/recipe.hpp"

#include "common/text/escape.hpp"
#include "judge/program/java.hpp"

namespace joink::judge {
namespace {

// A zip may have lost the scripts' permissions.
Recipe from_scripts(Sources sources) {
  Recipe recipe{.language_name = "script", .program = {.command = {.words = {"{folder}/run"}}}};
  if (sources.files.contains("build")) recipe.compile.words = {"./build"};
  for (auto& [name, file] : sources.files) file.executable |= name == "build" || name == "run";
  recipe.program.files = std::move(sources.files);
  return recipe;
}

Recipe from_executable(Sources sources) {
  sources.files.at(sources.entry).executable = true;
  return {.language_name = "executable",
          .program = {.files = std::move(sources.files),
                      .command = {{"{folder}/{entry}"}, {{"entry", sources.entry}}},
                      .out_of_memory = {"std::bad_alloc", "memory allocation of"},
                      .is_ready_made = true}};
}

// For a file whose extension is no language's. A script must be marked as executable.
bool is_ready(const File& file, const Language* language) {
  return file.bytes.starts_with("\177ELF") ||
         (language == nullptr && file.executable && file.bytes.starts_with("#!"));
}

const Language* language_of(const Languages& languages, const Sources& sources) {
  if (!sources.language.empty()) return languages.named(sources.language);
  if (sources.files.contains(sources.entry)) return languages.of_file(sources.entry);
  for (const auto& [name, file] : sources.files) {
    if (const Language* language = languages.of_file(name)) return language;
  }
  return nullptr;
}

std::string obvious_entry(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const std::string stem = to_lower(std::filesystem::path(name).replace_extension().string());
    if (stem == "main" || stem == "__main__") return name;
  }
  return names.empty() ? "" : names.front();
}

Recipe from_language(const Language& language, const Toolchain& toolchain, Sources sources) {
  if (language.entry == Entry::JavaClass) {
    JavaProgram java = prepare_java(sources.files);
    if (sources.entry.empty() || sources.files.contains(sources.entry)) {
      sources.entry = java.main_class;
    }
    sources.files = std::move(java.files);
  }
  std::vector<std::string> names;
  for (const auto& [name, file] : sources.files) {
    if (name == sources.entry || language.claims(std::filesystem::path(name).extension())) {
      names.push_back(name);
    }
  }
  if (language.entry == Entry::File && sources.entry.empty()) sources.entry = obvious_entry(names);
  // So that no name can be taken for an option.
  for (std::string& name : names) {
    if (name.starts_with('-') || name.starts_with('@')) name.insert(0, "./");
  }
  const std::map<std::string, std::string> values = {{"tool", toolchain.tool},
                                                     {"tool_folder", toolchain.view.tool_folder},
                                                     {"entry", sources.entry}};
  return {.language_name = language.name,
          .language = &language,
          .toolchain = toolchain.identity,
          .compile = {language.compile, values, names},
          .program = {.files = std::move(sources.files),
                      .command = {language.run, values},
                      .view = toolchain.view,
                      .out_of_memory = language.out_of_memory},
          .has_entry = !sources.entry.empty()};
}

// Compilers go by the extension, so a file in a chosen language gets that language's.
void rename_entry(Sources& sources, const Language& language) {
  if (language.extensions.empty() ||
      language.claims(std::filesystem::path(sources.entry).extension())) {
    return;
  }
  auto file = sources.files.extract(sources.entry);
  if (file.empty()) return;
  file.key() = sources.entry += language.extensions.front();
  sources.files.insert(std::move(file));
}

}  // namespace

Recipe recipe_for(const Host& host, Sources sources) {
  if (sources.scripts && (sources.files.contains("build") || sources.files.contains("run"))) {
    return from_scripts(std::move(sources));
  }
  const Language* const language = language_of(host.languages(), sources);
  const auto entry = sources.files.find(sources.entry);
  if (entry != sources.files.end() && host.languages().of_file(sources.entry) == nullptr &&
      is_ready(entry->second, language)) {
    return from_executable(std::move(sources));
  }
  if (language == nullptr) {
    const std::string what = sources.language.empty() ? "its extension" : quote(sources.language);
    return {.problem = "no language is known for " + what +
                       "; --language names one, and --languages adds one"};
  }
  const Toolchain& toolchain = host.toolchain(*language);
  if (!toolchain.problem.empty()) {
    return {.problem = toolchain.problem, .language_name = language->name};
  }
  rename_entry(sources, *language);
  return from_language(*language, toolchain, std::move(sources));
}

}  // namespace joink::judge
