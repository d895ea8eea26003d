#include "judge/program/compile/recipe.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "judge/program/compile/language_of.hpp"
#include "judge/program/source/java.hpp"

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

// Returns the files to compile, whatever their extensions are. If a program has none of its own in
// the language that is named for it, they are its only file, or those in other languages.
std::set<std::string> meant_as_sources(const Sources& sources, const Languages& languages,
                                       const Language& language) {
  std::set<std::string> meant;
  std::set<std::string> others;
  bool has_own = false;
  const bool is_alone = sources.files.size() == sources.included.size() + 1;
  for (const auto& [name, file] : sources.files) {
    const Language* const owner = languages.of_file(name);
    const bool is_own = !sources.included.contains(name);
    if (name == sources.entry || language.has_source(name) || owner == &language) {
      meant.insert(name);
      has_own |= is_own;
    } else if (is_own && (is_alone || owner != nullptr)) {
      others.insert(name);
    }
  }
  if (!has_own) meant.merge(others);
  return meant;
}

// Compilers go by the extension, so a source that lacks its language's is given it.
void give_extensions(Sources& sources, const Languages& languages, const Language& language) {
  const Words& extensions =
      language.extensions.empty() ? language.shared_extensions : language.extensions;
  if (extensions.empty()) return;
  const std::set<std::string> meant = meant_as_sources(sources, languages, language);
  FileSet renamed;
  for (auto& [name, file] : sources.files) {
    const bool lacks_it = meant.contains(name) && !language.has_source(name);
    const std::string new_name = lacks_it ? name + extensions.front() : name;
    if (name == sources.entry) sources.entry = new_name;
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
    Words names = source_names(sources, language);
    EntryChoice choice = entry_file(sources.files, names, sources.entry);
    if (choice.problem.empty()) return choice;
    // An included file that nothing imports is no rival to the submission's own.
    std::erase_if(names, [&](const std::string& name) { return sources.included.contains(name); });
    return entry_file(sources.files, names, sources.entry);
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

bool needs_entry(const Words& command) {
  return std::ranges::any_of(
      command, [](const std::string& word) { return word.find("{entry}") != std::string::npos; });
}

void add_checks(Recipe& recipe, const RunTimeChecks& checks) {
  Program& program = recipe.program;
  recipe.compile.add_flags(checks.compile);
  program.command.add_flags(checks.run);
  program.command.add_environment(checks.environment);
  program.warming = {};
  program.out_of_memory.insert(program.out_of_memory.end(), checks.out_of_memory.begin(),
                               checks.out_of_memory.end());
  program.is_sanitized = true;
  program.fault_marks = checks.fault_marks;
}

void note_libraries(const Libraries& libraries, Program& program) {
  std::tie(program.libraries, program.host_files) = libraries.used_by(program.files);
}

Recipe from_language(const Language& language, const Toolchain& toolchain, Sources sources) {
  decode_sources(sources, language);
  const EntryChoice entry = settle_entry(sources, language);
  if (!entry.problem.empty() && (needs_entry(language.compile) || needs_entry(language.run))) {
    return {entry.problem, Verdict::CompileError, language.name};
  }
  Words names = source_names(sources, language);
  // Where a source is run as it is, compiling only checks it, and an included one may go unused.
  if (language.entry == Entry::File && needs_entry(language.run)) {
    std::erase_if(names, [&](const std::string& name) {
      return name != entry.name && sources.included.contains(name);
    });
  }
  // OCaml wants a module before those that use it, so the entry comes last.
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
                            .statuses = language.statuses,
                            .warming = language.warming},
                .entry = entry};
  note_libraries(toolchain.libraries, recipe.program);
  recipe.program.host_files.insert(recipe.program.host_files.end(),
                                   {language.search.tool, toolchain.tool, toolchain.runtime});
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
  const bool has_scripts =
      is_jurys && (sources.files.contains("build") || sources.files.contains("run"));
  if (has_scripts || is_ready_made(languages, sources)) {
    Recipe recipe =
        has_scripts ? from_scripts(std::move(sources)) : from_executable(std::move(sources));
    note_libraries(host.all_libraries(), recipe.program);
    return recipe;
  }
  const auto [language, note, verdict] = choose_language(languages, sources);
  if (language == nullptr) return {note, verdict};
  const Toolchain& toolchain = host.toolchain(*language);
  if (!toolchain.problem.empty()) {
    return {.problem = (note.empty() ? language->name : note + ", which") + " " + toolchain.problem,
            .language_name = language->name};
  }
  give_extensions(sources, languages, *language);
  const std::string standard = sources.standard;
  Recipe recipe = from_language(*language, toolchain, std::move(sources));
  if (!standard.empty()) recipe.compile.add_flags({"-std=gnu++" + standard});
  if (host.settings().sanitize && !is_jurys) {
    add_checks(recipe, language->sanitize);
  } else if (host.settings().quick_start) {
    recipe.optional_flags = language->quick_start;
  }
  return recipe;
}

}  // namespace joink::judge
