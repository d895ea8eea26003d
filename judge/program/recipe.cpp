#include "judge/program/recipe.hpp"

#include <algorithm>

#include "judge/program/java.hpp"
#include "judge/program/language_of.hpp"

namespace joink::judge {
namespace {

using Words = std::vector<std::string>;

// A zip may have lost the scripts' permissions.
Recipe from_scripts(Sources sources) {
  Recipe recipe{.language_name = "script"};
  if (const auto build = sources.files.find("build"); build != sources.files.end()) {
    recipe.compile.words = script_command("./build", build->second);
  }
  for (auto& [name, file] : sources.files) file.executable |= name == "build" || name == "run";
  recipe.program.files = std::move(sources.files);
  return recipe;
}

Recipe from_executable(Sources sources) {
  sources.files.at(sources.entry).executable = true;
  Words beside;
  for (const auto& [name, file] : sources.files) {
    if (name != sources.entry) beside.push_back(name);
  }
  return {.language_name = "executable",
          .program = {.files = std::move(sources.files),
                      .command = {{"{folder}/{entry}"}, {{"entry", sources.entry}}},
                      .own_files = beside,
                      .out_of_memory = {"std::bad_alloc", "memory allocation of"},
                      .is_ready_made = true},
          .entry = {sources.entry}};
}

// Compilers go by the extension, so a source that lacks its language's is given it. In a folder
// that concerns the sources whose extension is in capitals.
void give_extensions(Sources& sources, const Languages& languages, const Language& language) {
  const Words& extensions =
      language.extensions.empty() ? language.shared_extensions : language.extensions;
  if (extensions.empty()) return;
  FileSet renamed;
  for (auto& [name, file] : sources.files) {
    const bool is_entry = name == sources.entry;
    const bool lacks_it =
        !language.has_source(name) && (is_entry || languages.of_file(name) == &language);
    const std::string new_name = lacks_it ? name + extensions.front() : name;
    if (is_entry) sources.entry = new_name;
    renamed[new_name] = std::move(file);
  }
  sources.files = std::move(renamed);
}

// Few compilers read UTF-16, and some stumble over any byte-order mark. Data files stay as they
// are.
void decode_sources(Sources& sources, const Language& language) {
  for (auto& [name, file] : sources.files) {
    const bool is_header = name.ends_with(".h") || name.ends_with(".hh") || name.ends_with(".hpp");
    if (name == sources.entry || language.has_source(name) || is_header) {
      file.bytes = source_text(file);
    }
  }
}

Words source_names(const Sources& sources, const Language& language) {
  Words names;
  for (const auto& [name, file] : sources.files) {
    if (name == sources.entry || language.has_source(name)) names.push_back(name);
  }
  return names;
}

// Java's sources are renamed on the way. The entry of a class that is not compiled yet is only a
// wish.
EntryChoice settle_entry(Sources& sources, const Language& language) {
  if (language.entry == Entry::File) {
    return entry_file(sources.files, source_names(sources, language), sources.entry);
  }
  const bool names_class = !sources.entry.empty() && !sources.files.contains(sources.entry);
  EntryChoice entry{names_class ? sources.entry : ""};
  if (language.entry == Entry::JavaClass) {
    JavaProgram java = prepare_java(sources.files, sources.entry);
    sources.files = std::move(java.files);
    if (!names_class) entry.name = java.main_class;
  }
  return entry;
}

bool mentions(const std::string& word, std::string_view placeholder) {
  return word.find(placeholder) != std::string::npos;
}

bool needs_entry(const Language& language) {
  const auto has_entry = [](const std::string& word) { return mentions(word, "{entry}"); };
  return std::ranges::any_of(language.compile, has_entry) ||
         std::ranges::any_of(language.run, has_entry);
}

// The flags go after the command's own, which they may override, and before the files that it
// names.
void add_flags(Words& command, const Words& flags) {
  if (command.empty()) return;
  const auto files = std::find_if(command.begin() + 1, command.end(), [](const std::string& word) {
    return mentions(word, "{sources}") || mentions(word, "{entry}");
  });
  command.insert(files, flags.begin(), flags.end());
}

void add_checks(Recipe& recipe, const RunTimeChecks& checks) {
  Program& program = recipe.program;
  Words& run = program.command.words;
  add_flags(recipe.compile.words, checks.compile);
  add_flags(run, checks.run);
  if (!checks.environment.empty()) {
    run.insert(run.begin(), checks.environment.begin(), checks.environment.end());
    run.insert(run.begin(), "/usr/bin/env");
  }
  program.out_of_memory.insert(program.out_of_memory.end(), checks.out_of_memory.begin(),
                               checks.out_of_memory.end());
  program.is_sanitized = true;
  program.fault_marks = checks.fault_marks;
}

Recipe from_language(const Language& language, const Toolchain& toolchain, Sources sources) {
  decode_sources(sources, language);
  const EntryChoice entry = settle_entry(sources, language);
  if (!entry.problem.empty() && needs_entry(language)) {
    return {entry.problem, Verdict::CompileError, language.name};
  }
  // OCaml wants a module before those that use it, so the entry comes last.
  Words names = source_names(sources, language);
  std::ranges::stable_partition(names, [&](const std::string& name) { return name != entry.name; });
  // No name may be taken for an option.
  for (std::string& name : names) {
    if (name.starts_with('-') || name.starts_with('@')) name.insert(0, "./");
  }
  const std::map<std::string, std::string> values = {{"tool", toolchain.tool},
                                                     {"tool_folder", toolchain.view.tool_folder},
                                                     {"runtime", toolchain.runtime},
                                                     {"entry", entry.name}};
  Recipe recipe{.language_name = language.name,
                .language = &language,
                .compile = {language.compile, values, names},
                .program = {.files = std::move(sources.files),
                            .command = {language.run, values},
                            .view = toolchain.view,
                            .toolchain_identity = toolchain.identity,
                            .out_of_memory = language.out_of_memory,
                            .statuses = language.statuses},
                .entry = entry};
  for (const auto& [name, file] : recipe.program.files) recipe.program.own_files.push_back(name);
  return recipe;
}

}  // namespace

std::vector<std::string> script_command(const std::string& path, const File& script) {
  if (script.bytes.starts_with("#!") || script.bytes.starts_with("\177ELF")) return {path};
  return {"/bin/sh", path};
}

Recipe recipe_for(const Host& host, const Languages& languages, Sources sources) {
  const bool is_jurys = sources.role == Role::Jury;
  if (is_jurys && (sources.files.contains("build") || sources.files.contains("run"))) {
    return from_scripts(std::move(sources));
  }
  if (is_ready_made(languages, sources)) return from_executable(std::move(sources));
  const auto [language, note, verdict] = choose_language(languages, sources);
  if (language == nullptr) return {note, verdict};
  const Toolchain& toolchain = host.toolchain(*language);
  if (!toolchain.problem.empty()) {
    return {.problem = (note.empty() ? language->name : note + ", which") + " " + toolchain.problem,
            .language_name = language->name};
  }
  give_extensions(sources, languages, *language);
  Recipe recipe = from_language(*language, toolchain, std::move(sources));
  if (host.settings().sanitize && !is_jurys) {
    add_checks(recipe, language->sanitize);
  } else if (host.settings().quick_start) {
    recipe.optional_flags = language->quick_start;
  }
  return recipe;
}

}  // namespace joink::judge
