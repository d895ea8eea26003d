#include "judge/shards/fingerprint.hpp"

#include <algorithm>
#include <map>

#include "judge/program/cache/cache.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// The key is a name that does not depend on where the package is.
using FilesByName = std::map<std::string, fs::path>;

void add_files_below(const Package& package, const std::string& folder, FilesByName& files) {
  for (const auto& [name, is_folder] : package.folder.list(folder)) {
    const std::string relative = fs::path(folder) / name;
    files[relative] = package.folder.path(relative);
    if (is_folder && !is_symlink(files[relative])) add_files_below(package, relative, files);
  }
}

FilesByName files_that_count(const Package& package) {
  FilesByName files;
  for (const char* name : {"problem.yaml", "problem.xml", "domjudge-problem.ini", ".timelimit",
                           "task.yaml", "gen/GEN"}) {
    files[name] = package.folder.path(name);
  }
  for (const char* folder : {"data", "submissions", "answer_validators"}) {
    add_files_below(package, folder, files);
  }
  for (const Test& test : package.tests) {
    for (const char* extension : {".in", ".ans"}) {
      files["data/" + test.name + extension] = package.file(test, extension);
    }
  }
  return files;
}

std::vector<Sources> programs_that_count(const Package& package) {
  std::vector<Sources> programs;
  for (const auto& validators : {package.input_validators, package.output_validators}) {
    for (const Validator& validator : validators) programs.push_back(validator.sources);
  }
  for (const auto& validator : {package.interactor, package.grader, package.static_validator}) {
    if (validator) programs.push_back(validator->sources);
  }
  for (const TaggedSolution& solution : package.solutions) programs.push_back(solution.sources);
  return programs;
}

// What cannot be read has been reported by now if it matters, and must not cost the shard its work.
std::string fingerprint_of_program(const Sources& program) try {
  return hash(pack(load(program).files));
} catch (const std::runtime_error&) {
  return "";
}

}  // namespace

std::string fingerprint_of_file(const fs::path& file) try {
  return is_regular_file(file) ? hash(Data::of_file(file)) : "";
} catch (const std::runtime_error&) {
  return "";
}

std::string fingerprint_of(const Package& package) {
  std::map<std::string, std::string> files;
  for (const auto& [name, path] : files_that_count(package)) {
    const std::string content = fingerprint_of_file(path);
    if (!content.empty()) files[name] = content;
  }
  std::vector<std::string> programs;
  std::ranges::transform(programs_that_count(package), std::back_inserter(programs),
                         fingerprint_of_program);
  return digest_of(files, programs, package.included);
}

}  // namespace joink::judge
