#include "judge/program/compile/compile.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/compile/compile_error.hpp"
#include "judge/program/compile/recipe.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace {

std::string cache_key(const Recipe& recipe, const RunLimits& limits) {
  return digest_of(recipe.compile.fill("", limits), recipe.optional_flags,
                   recipe.program.toolchain_identity, recipe.program.libraries, limits.time,
                   limits.memory_mib, limits.output_mib, recipe.program.files);
}

// A compiler's home is its scratch folder, and what it keeps in hidden folders there is no part of
// the program.
void drop_compilers_own_files(FileSet& made, const FileSet& sources) {
  std::erase_if(made, [&](const auto& file) {
    const std::string& name = file.first;
    return name.starts_with('.') && name.find('/') != std::string::npos && !sources.contains(name);
  });
}

// Leaves only the compiler's messages in the run. The list is its standard output, and the rules
// for `make` among the messages whose target is "inputs".
std::vector<std::string> take_compiler_inputs(RunResult& run, const Box& box) {
  std::string listing = std::exchange(run.out, {}).bytes();
  std::string messages;
  bool goes_on = false;
  for (const std::string& line : split_lines(run.err.bytes())) {
    const bool is_rule = goes_on || line.starts_with("inputs:");
    (is_rule ? listing : messages) += line + "\n";
    goes_on = is_rule && line.ends_with('\\');
  }
  run.err = Data(std::move(messages));
  std::set<std::string> files;
  for (std::string& word : split_words(listing)) {
    // The cache touches a precompiled header whenever it is used.
    if (word.starts_with('/') && !word.starts_with(box.scratch_folder()) &&
        !word.ends_with(".gch")) {
      files.insert(std::move(word));
    }
  }
  return {files.begin(), files.end()};
}

// An entry holds the program's files, and under a name that no file can have, a line with the stamp
// of the host's files that it was compiled from, and a line for each of them.
void store_program(const Host& host, const std::string& key, const Recipe& recipe) {
  FileSet entry = recipe.program.files;
  entry["/"].bytes = fmt::format("{}\n{}", stamp_of(recipe.compiler_inputs),
                                 fmt::join(recipe.compiler_inputs, "\n"));
  host.cache().store(key, entry);
}

bool recall_program(const Host& host, const std::string& key, Recipe& recipe) {
  std::optional<FileSet> entry = host.cache().find(key);
  if (!entry) return false;
  std::vector<std::string> inputs = split_words((*entry)["/"].bytes);
  entry->erase("/");
  if (inputs.empty() || inputs.front() != stamp_of({inputs.begin() + 1, inputs.end()})) {
    return false;
  }
  recipe.compiler_inputs.assign(inputs.begin() + 1, inputs.end());
  recipe.program.files = std::move(*entry);
  return true;
}

// Turns the recipe's sources into the program's files, or says why not.
std::optional<std::string> run_command(const Host& host, Recipe& recipe, const RunLimits& limits) {
  FileSet& files = recipe.program.files;
  Box box(host.sandbox(), recipe.program.view, {});
  CommandTemplate command = recipe.compile;
  std::ranges::copy(recipe.optional_flags, std::back_inserter(command.sources));
  const bool lists_inputs = recipe.language != nullptr && !recipe.language->list_inputs.empty();
  if (lists_inputs) {
    std::ranges::copy(recipe.language->list_inputs, std::back_inserter(command.sources));
  }
  RunResult run =
      box.run(command.fill(box.scratch_folder(), limits), {.files = files, .limits = limits});
  if (lists_inputs) recipe.compiler_inputs = take_compiler_inputs(run, box);
  if (!run.exited_with(0)) return describe_compile_error(recipe, run);
  try {
    FileSet made = box.left_files();
    if (recipe.language != nullptr) drop_compilers_own_files(made, files);
    files = std::move(made);
  } catch (const TooManyFiles& excess) {
    return excess.what();
  }
  return std::nullopt;
}

std::optional<HeaderRecipe> header_for(const Host& host, const Recipe& recipe) {
  if (recipe.language == nullptr || recipe.language->precompiled_header.empty()) {
    return std::nullopt;
  }
  const FileSet& files = recipe.program.files;
  const std::string& header = recipe.language->precompiled_header;
  std::set<std::optional<std::string>> preludes;
  for (const std::string& name : recipe.compile.sources) {
    preludes.insert(files.contains(name) ? prelude_of(files.at(name).bytes, header) : std::nullopt);
  }
  const std::optional<std::string> prelude =
      preludes.size() == 1 ? *preludes.begin() : std::nullopt;
  if (files.contains(header) || !prelude) return std::nullopt;
  const auto command_for = [command = recipe.compile](std::vector<std::string> sources) mutable {
    command.sources = std::move(sources);
    return command.fill(".", header_limits);
  };
  return HeaderRecipe{header,
                      *prelude,
                      command_for,
                      recipe.program.view,
                      recipe.program.toolchain_identity,
                      host.toolchain(*recipe.language).libraries.stamp()};
}

std::optional<Recipe> compile_with_header(const Host& host, Recipe recipe,
                                          const std::filesystem::path& header,
                                          const RunLimits& limits) try {
  recipe.program.view.exposed.push_back(header);
  std::vector<std::string>& sources = recipe.compile.sources;
  const std::vector<std::string> words = including(header);
  sources.insert(sources.begin(), words.begin(), words.end());
  if (run_command(host, recipe, limits)) return std::nullopt;
  return recipe;
} catch (const Error&) {
  return std::nullopt;  // Another judge may have dropped the header from the cache.
}

// Any failure with the header is tried again without it, so that it never decides a verdict.
std::optional<std::string> compile_afresh(const Host& host, Recipe& recipe,
                                          const RunLimits& limits) {
  const std::optional<HeaderRecipe> wanted = header_for(host, recipe);
  const auto header = wanted ? host.precompiled_headers().find(*wanted) : std::nullopt;
  if (auto done = header ? compile_with_header(host, recipe, *header, limits) : std::nullopt) {
    recipe.program.files = std::move(done->program.files);
    recipe.compiler_inputs = std::move(done->compiler_inputs);
    return std::nullopt;
  }
  std::optional<std::string> failure = run_command(host, recipe, limits);
  if (header && !failure) host.precompiled_headers().give_up(*wanted);
  return failure;
}

// A failure is not cached, since installing a library may cure it.
std::optional<std::string> run_compiler(const Host& host, Recipe& recipe, const RunLimits& limits) {
  if (recipe.compile.words.empty()) return std::nullopt;
  const std::string key = cache_key(recipe, limits);
  if (recall_program(host, key, recipe)) return std::nullopt;
  std::optional<std::string> failure = compile_afresh(host, recipe, limits);
  if (failure && !std::exchange(recipe.optional_flags, {}).empty()) {
    failure = compile_afresh(host, recipe, limits);
  }
  if (failure) return failure;
  // Without a sandbox, a compiler can read files that the key does not cover.
  if (host.sandbox().isolated()) store_program(host, key, recipe);
  return std::nullopt;
}

// A compiler that lacks its linker, say, fails on every program, and that is no contestant's fault.
std::optional<std::string> toolchain_fault(const Host& host, const Languages& languages,
                                           const Language* language, Role role) {
  if (language == nullptr || language->trial.empty()) return std::nullopt;
  Sources trial = trial_sources(*language);
  trial.role = role;
  Recipe recipe = recipe_for(host, languages, std::move(trial));
  const std::optional<std::string> failure = run_compiler(host, recipe, default_compile_limits);
  if (!failure) return std::nullopt;
  return fmt::format("{} fails even on a trivial program: {}", language->search.tool, *failure);
}

// Finds what could not be known before compiling, or says why the program cannot start.
std::optional<std::string> finish_program(Recipe& recipe) {
  Program& program = recipe.program;
  std::ranges::copy(recipe.compiler_inputs, std::back_inserter(program.host_files));
  if (recipe.language != nullptr) {
    std::erase_if(program.own_files,
                  [&](const std::string& name) { return !program.files.contains(name); });
    if (recipe.language->entry == Entry::CompiledClass) {
      recipe.entry = entry_class(program.files, recipe.entry.name);
      program.command.values["entry"] = recipe.entry.name;
      if (recipe.entry.name.empty()) return recipe.entry.problem;
    }
    if (recipe.language->entry == Entry::JavaClass && recipe.entry.name.empty()) {
      return "it has no main method";
    }
  } else if (!program.is_ready_made) {
    const auto run = program.files.find("run");
    if (run == program.files.end()) return "its build script made no file named 'run'";
    run->second.executable = true;
    program.command.words = script_command("{folder}/run", run->second);
    for (const auto& [name, file] : program.files) program.own_files.push_back(name);
  }
  return std::nullopt;
}

Build compile_in(const Host& host, const Languages& languages, const Sources& sources,
                 const RunLimits& limits) {
  Recipe recipe = recipe_for(host, languages, sources);
  const std::string& name = recipe.language_name;
  if (!recipe.problem.empty()) return {recipe.verdict, name, recipe.problem};
  if (const auto failure = run_compiler(host, recipe, limits)) {
    if (const auto fault = toolchain_fault(host, languages, recipe.language, sources.role)) {
      return {Verdict::Skipped, name, *fault};
    }
    return {Verdict::CompileError, name, *failure};
  }
  if (const auto failure = finish_program(recipe)) return {Verdict::CompileError, name, *failure};
  if (sources.role == Role::Jury) {
    recipe.program.jurys_name =
        sources.path.empty() ? "a program of the jury's" : sources.path.filename();
  }
  return {.language = name, .program = std::move(recipe.program), .entry = recipe.entry.name};
}

}  // namespace

Build compile(const Host& host, Sources sources, const RunLimits& limits) {
  sources = load(std::move(sources));
  if (sources.role == Role::Submission) return compile_in(host, host.languages(), sources, limits);
  Build build = compile_in(host, host.jury_languages(), sources, limits);
  if (build.verdict != Verdict::Skipped || host.settings().language_files.empty()) return build;
  // The user's toolchain may work only by the user's own commands.
  Build second_try = compile_in(host, host.languages(), sources, limits);
  if (second_try.verdict == Verdict::Accepted) return second_try;
  return build;
}

Sources trial_sources(const Language& language) {
  return {.files = {{"trial", {language.trial}}}, .language = language.id, .entry = "trial"};
}

}  // namespace joink::judge
