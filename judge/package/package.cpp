#include "judge/package/package.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/test_data.hpp"

namespace joink::judge {
namespace {

// DOMjudge keeps the time limit in a file of its own, or in a line `timelimit = '2'`.
std::optional<std::string> domjudge_time_limit(const PackageFolder& folder, Location& where) {
  where = folder.place(".timelimit");
  if (const auto text = folder.small_file(".timelimit")) return std::string(trim(*text));
  where = folder.place("domjudge-problem.ini");
  for (std::string line : split_lines(folder.small_file("domjudge-problem.ini").value_or(""))) {
    ++where.line;
    std::ranges::replace_if(line, [](char c) { return c == '=' || c == '"' || c == '\''; }, ' ');
    const std::vector<std::string> words = split_words(line);
    if (words.size() > 1 && words.front() == "timelimit") return words[1];
  }
  return std::nullopt;
}

Metadata read_metadata(const PackageFolder& folder, Warnings& warnings) {
  const std::optional<std::string> bytes = folder.small_file("problem.yaml");
  if (!bytes && !folder.small_file("domjudge-problem.ini")) {
    throw InputError({folder.name()}, "this is not a problem package: it has no problem.yaml");
  }
  Metadata metadata =
      parse_metadata(bytes.value_or(""), folder.place("problem.yaml").file, warnings);
  if (metadata.name.empty()) metadata.name = folder.name();
  Location where;
  if (const auto text =
          metadata.has_time_limit ? std::nullopt : domjudge_time_limit(folder, where)) {
    const double seconds = parse_decimal(*text).value_or(0);
    if (seconds < 0.001 || seconds > max_limit_seconds) {
      throw InputError(where, "expected a time limit in seconds, found " + quote(*text));
    }
    metadata.limits.time = Seconds(seconds);
    metadata.has_time_limit = true;
  }
  return metadata;
}

void refuse_unsupported(const PackageFolder& folder) {
  for (const auto& [name, what] : {std::pair{"include", "files included in submissions"},
                                   std::pair{"static_validator", "static validators"}}) {
    if (folder.list(name).empty()) continue;
    throw InputError(folder.place(name), fmt::format("{} are not supported", what));
  }
}

Validator validator_at(const Package& package, const std::string& path) {
  Validator validator{.name = std::filesystem::path(path).filename(),
                      .where = package.folder.place(path),
                      .sources = package.program(path)};
  validator.sources.role = Role::Jury;
  return validator;
}

// Each file or folder is a program, but for the headers and notes that stand beside them.
std::vector<Validator> programs_in(const Package& package, const std::string& folder) {
  const std::set<std::filesystem::path> companions = {".h", ".hh", ".hpp", ".md", ".txt"};
  std::vector<Validator> programs;
  for (const auto& [name, is_folder] : package.folder.list(folder)) {
    if (companions.contains(std::filesystem::path(name).extension())) continue;
    if (name != "__pycache__") programs.push_back(validator_at(package, folder + "/" + name));
  }
  return programs;
}

std::vector<Validator> find_input_validators(const Package& package) {
  std::vector<Validator> validators = programs_in(package, "input_validators");
  std::ranges::move(programs_in(package, "input_format_validators"),
                    std::back_inserter(validators));
  return validators;
}

// The folder has two spellings. The sources are in it, or in one folder below it.
std::vector<Validator> find_output_validators(Package& package) {
  const PackageFolder& folder = package.folder;
  std::string path =
      folder.list("output_validator").empty() ? "output_validators" : "output_validator";
  const PackageFolder::Listing entries = folder.list(path);
  if (entries.empty()) {
    if (!package.metadata.custom_validation) return {};
    throw InputError(folder.place(path), "validation is custom, but there is no validator here");
  }
  if (package.metadata.legacy && !package.metadata.custom_validation) {
    package.warnings.push_back(to_string(folder.place(path)) +
                               ": not used, since problem.yaml lacks 'validation: custom'");
    return {};
  }
  const auto is_folder = [](const auto& entry) { return entry.second; };
  const bool is_one_program = path == "output_validator"
                                  ? entries.size() > 1 || !std::ranges::all_of(entries, is_folder)
                                  : entries.contains("build") || entries.contains("run");
  return is_one_program ? std::vector{validator_at(package, path)} : programs_in(package, path);
}

}  // namespace

std::filesystem::path Package::file(const Test& test, const char* extension) const {
  return folder.path("data/" + test.name + extension);
}

Sources Package::program(const std::string& relative) const {
  Sources sources{.path = folder.path(relative)};
  if (metadata.constants.empty()) return sources;
  sources = load(std::move(sources));
  for (auto& [name, source] : sources.files) source.bytes = with_constants(source.bytes, metadata);
  return sources;
}

Package open_package(const std::filesystem::path& folder_or_zip, const std::vector<Glob>& only) {
  Package package{.folder = PackageFolder(folder_or_zip)};
  package.metadata = read_metadata(package.folder, package.warnings);
  refuse_unsupported(package.folder);
  package.input_validators = find_input_validators(package);
  package.output_validators = find_output_validators(package);
  read_tests(package, only);
  return package;
}

Package load_package(const std::filesystem::path& folder_or_zip, const std::vector<Glob>& only) {
  Package package = open_package(folder_or_zip, only);
  for (const Test& test : package.tests) {
    if (is_symlink(package.file(test, ".ans")) || exists(package.file(test, ".ans"))) continue;
    throw InputError(package.folder.place("data/" + test.name + ".in"), "it has no .ans file");
  }
  if (package.tests.empty()) {
    throw InputError(
        package.folder.place("data"),
        only.empty()
            ? "there are no tests in sample/ or secret/"
            : "no test matches " + quote(only.front().text()) +
                  "; a pattern is a path from here, such as 'secret/small' or '*/*/*edge*'");
  }
  if (!only.empty()) package.metadata.scored = false;
  return package;
}

}  // namespace joink::judge
