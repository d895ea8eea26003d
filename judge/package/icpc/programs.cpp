#include "judge/package/icpc/programs.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "common/text/words.hpp"
#include "judge/package/icpc/language_table.hpp"
#include "judge/package/icpc/loose_program.hpp"

namespace joink::judge {
namespace {

// Such a file is no validator, but each validator of one file in the same folder may need it.
bool is_support_file(const std::filesystem::path& path) {
  const std::set<std::filesystem::path> extensions = {".h",    ".hh",  ".hpp", ".txt", ".json",
                                                      ".yaml", ".yml", ".csv", ".dat"};
  return extensions.contains(path.extension()) || path.filename() == "Makefile" ||
         path.filename() == "LICENSE";
}

// By the format, a file is a program only if it is executable or has a language's extension.
bool is_no_program(const Validator& validator) {
  const auto file = validator.sources.files.find(validator.sources.entry);
  if (file == validator.sources.files.end() || file->second.executable) return false;
  const std::string extension = std::filesystem::path(validator.name).extension();
  return !extension.empty() && !is_language_extension(extension);
}

// Setters put a validator out of use by a further extension, as in "check.py.old".
bool is_set_aside(const Validator& validator) {
  const std::string inner = std::filesystem::path(validator.name).stem().extension();
  return is_no_program(validator) &&
         (inner == ".ctd" || inner == ".viva" || is_language_extension(inner));
}

Validator validator_at(const Package& package, const std::string& path) {
  Validator validator{.name = std::filesystem::path(path).filename(),
                      .where = package.folder.place(path),
                      .sources = package.program(path)};
  validator.sources.role = Role::Jury;
  return validator;
}

// Sources may include a header that lies beside their folder, unless scripts build them.
bool needs_outer_folder(const PackageFolder& package, const std::filesystem::path& inner) {
  if (is_regular_file(package.path(inner / "build")) ||
      is_regular_file(package.path(inner / "run"))) {
    return false;
  }
  return std::ranges::any_of(package.list(inner.parent_path()), [](const auto& entry) {
    const std::string& name = entry.first;
    return name.ends_with(".h") || name.ends_with(".hh") || name.ends_with(".hpp");
  });
}

// The folder is one program, though some packages keep that in a further folder.
std::optional<Validator> program_of_folder(Package& package, const std::string& folder) {
  if (is_regular_file(package.folder.path(folder))) {
    warn(package.folder.place(folder), "it is ignored, since it is not a folder", package.warnings);
  }
  const std::vector<std::string> paths = program_paths(package.folder, folder, package.warnings);
  if (paths.empty()) return std::nullopt;
  const std::string& first = paths.front();
  const bool is_lone_file = package.folder.list(folder).size() == 1 && !first.ends_with("/build");
  const bool is_wrapped = paths.size() == 1 && is_directory(package.folder.path(first)) &&
                          !needs_outer_folder(package.folder, first);
  return validator_at(package, is_lone_file || is_wrapped ? first : folder);
}

std::vector<Validator> output_validators_of(Package& package) {
  const PackageFolder& folder = package.folder;
  const PackageFolder::Listing several = folder.list("output_validators");
  if (const auto one = program_of_folder(package, "output_validator")) {
    if (!several.empty()) {
      warn(folder.place("output_validators"), "it is ignored, since output_validator/ is there too",
           package.warnings);
    }
    return {*one};
  }
  if (is_regular_file(folder.path("output_validators/build")) ||
      is_regular_file(folder.path("output_validators/run"))) {
    return {validator_at(package, "output_validators")};
  }
  std::vector<Validator> validators = validators_in(package, "output_validators", package.warnings);
  if (!std::ranges::all_of(validators, is_no_program)) {
    std::erase_if(validators, [&](const Validator& file) {
      if (!is_no_program(file)) return false;
      warn(file.where, "it is ignored, since it is in no language of the format", package.warnings);
      return true;
    });
  }
  if (!are_one_program(validators)) return validators;
  warn(folder.place("output_validators"),
       "its files are taken to be one program; put them in a folder of their own",
       package.warnings);
  return {validator_at(package, "output_validators")};
}

void find_output_validators(Package& package) {
  const Metadata& metadata = package.metadata;
  package.output_validators = output_validators_of(package);
  const bool is_needed = metadata.custom_validation || !metadata.has_one_output();
  if (is_needed && package.output_validators.empty()) {
    throw InputError(
        package.folder.place(metadata.package_format == PackageFormat::Legacy ? "output_validators"
                                                                              : "output_validator"),
        "problem.yaml calls for a custom validator, but there is no validator here");
  }
  if (is_needed || metadata.package_format != PackageFormat::Legacy) return;
  for (const Validator& validator : std::exchange(package.output_validators, {})) {
    warn(validator.where, "it is not used, since problem.yaml lacks 'validation: custom'",
         package.warnings);
  }
}

// `key` is what a group has to say for the program in `folder` to run.
std::optional<Validator> called_program(Package& package, const std::string& folder,
                                        const std::string& key, bool is_called) {
  std::optional<Validator> program = program_of_folder(package, folder);
  if (is_called && !program) {
    throw InputError(package.folder.place(folder),
                     "a group has '" + key + "', but there is no program here");
  }
  if (is_called || !program) return program;
  warn(program->where, "it is not used, since no group has '" + key + "'", package.warnings);
  return std::nullopt;
}

}  // namespace

std::vector<std::string> program_paths(const PackageFolder& package, const std::string& folder,
                                       Warnings& warnings) {
  const std::set<std::filesystem::path> companions = {".h", ".hh", ".hpp", ".md", ".pyc"};
  std::vector<std::string> paths;
  for (const auto& [name, is_folder] : package.members(folder, warnings)) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    const bool is_readme = name == "README" || name == "README.txt" || name == "README.rst";
    if (!is_folder && (companions.contains(path.extension()) || is_readme)) continue;
    if (name == "__pycache__") continue;
    if (folder != "submissions") package.check_names_below(path, warnings);
    paths.push_back(path);
  }
  return paths;
}

std::vector<Validator> validators_in(const Package& package, const std::string& folder,
                                     Warnings& warnings) {
  std::vector<Validator> validators;
  for (const std::string& path : program_paths(package.folder, folder, warnings)) {
    if (is_support_file(path) && !is_directory(package.folder.path(path))) continue;
    Sources& sources = validators.emplace_back(validator_at(package, path)).sources;
    if (!is_regular_file(sources.path)) continue;
    sources = load(std::move(sources));
    for (const auto& [name, is_folder] : package.folder.list(folder)) {
      const std::string beside = std::filesystem::path(folder) / name;
      if (!is_support_file(name) || !is_regular_file(package.folder.path(beside))) continue;
      sources.files.merge(load(package.program(beside)).files);
    }
  }
  return validators;
}

void find_programs(Package& package) {
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    std::ranges::move(validators_in(package, folder, package.warnings),
                      std::back_inserter(package.input_validators));
  }
  std::erase_if(package.input_validators, [&](const Validator& file) {
    if (!is_set_aside(file)) return false;
    warn(file.where, "it is ignored, since it is in no language of the format", package.warnings);
    return true;
  });
  find_output_validators(package);
  for (const auto& [code, is_folder] : package.folder.members("include", package.warnings)) {
    if (is_folder) {
      package.folder.check_names_below("include/" + code, package.warnings);
      FileSet files = package.program("include/" + code).files;
      if (!files.empty()) package.included[code] = std::move(files);
      if (code == "default" || is_language_code(code)) continue;
      warn(package.folder.place("include/" + code),
           "the format has no language with this code; it has codes such as cpp and python3",
           package.warnings);
    } else {
      warn(package.folder.place("include/" + code),
           "it is ignored, since it is not in a language's folder or in default/",
           package.warnings);
    }
  }
}

void find_group_programs(Package& package) {
  bool graded = false;
  bool validated = false;
  for (const Group* group : package.root.flattened()) {
    graded |= group->scoring.custom_grader;
    validated |= group->scoring.static_validation.has_value();
  }
  if (package.tests.empty()) return;
  package.grader = called_program(package, "graders", "grading: custom", graded);
  package.static_validator =
      called_program(package, "static_validator", "static_validation_score", validated);
  if (package.static_validator && package.metadata.submit_answer) {
    throw InputError(package.static_validator->where,
                     "a submit-answer problem cannot have a static validator");
  }
}

}  // namespace joink::judge
