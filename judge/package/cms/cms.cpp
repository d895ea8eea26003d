#include "judge/package/cms/cms.hpp"

#include <algorithm>

#include "common/text/words.hpp"
#include "judge/package/cms/cms_tests.hpp"
#include "judge/package/model/cms_languages.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// Each key has an older name in Italian.
const Yaml* find_either(const Yaml& task, const char* key, const char* older) {
  const Yaml* const value = task.find(key);
  return value != nullptr ? value : task.find(older);
}

// A program is built from its source, as the olympiads' own tools do, or else taken as it is.
std::optional<Validator> judging_program(const PackageFolder& folder, const std::string& paths) {
  for (const std::string& stem : split_words(paths)) {
    for (const char* extension : {".cpp", ".c", ".py", ""}) {
      const std::string path = stem + extension;
      if (!is_regular_file(folder.path(path))) continue;
      return Validator{.name = fs::path(path).filename(),
                       .where = folder.place(path),
                       .sources = {.path = folder.path(path), .role = Role::Jury},
                       .protocol = Protocol::Cms};
    }
  }
  return std::nullopt;
}

void refuse_other_task_types(const Yaml& task, const std::optional<Validator>& manager,
                             bool has_stub) {
  if (const Yaml* value = task.find("output_only"); value != nullptr && value->boolean()) {
    value->fail("CMS's task type OutputOnly is not supported");
  }
  for (const char* key : {"output_only_testcases", "output_optional_testcases"}) {
    const Yaml* const value = task.find(key);
    if (value == nullptr || words_of(*value).empty()) continue;
    value->fail("CMS's task type BatchAndOutput is not supported");
  }
  if (!manager) return;
  if (const Yaml* value = task.find("num_processes"); value != nullptr && value->number() != 1) {
    value->fail("a Communication task with several processes is not supported");
  }
  const Yaml* const io = task.find("user_io");
  if (io != nullptr ? io->text() == "std_io" : !has_stub) return;
  throw InputError(io != nullptr ? io->where() : manager->where,
                   "a Communication task whose submission opens FIFOs (user_io: fifo_io) is not "
                   "supported; only std_io is");
}

// The grader or stub starts the program, and finds the submission under the task's name.
void add_graders(const std::string& stem, Package& package) {
  const PackageFolder& folder = package.folder;
  FileSet headers;
  for (const auto& [name, is_folder] : folder.list("sol")) {
    if (is_folder || !(name.ends_with(".h") || name.ends_with("lib.pas"))) continue;
    headers[name] = read_one_file(folder.path("sol/" + name));
  }
  for (const auto& [extension, code] : cms_languages) {
    const std::string name = stem + extension;
    if (!is_regular_file(folder.path("sol/" + name))) continue;
    FileSet& files = package.included[code] = headers;
    files[name.ends_with(".java") ? name : std::string("main") + extension] =
        read_one_file(folder.path("sol/" + name));
    package.metadata.languages.emplace_back(code);
  }
}

// By custom, only the official solution is known to be right.
void add_solutions(Package& package) {
  for (const auto& [name, is_folder] : package.folder.list("sol")) {
    const fs::path file = name;
    const std::string stem = file.stem();
    const bool is_source = std::ranges::any_of(cms_languages, [&](const CmsLanguage& language) {
      return file.extension() == language.extension;
    });
    if (is_folder || !is_source || stem == "grader" || stem == "stub" ||
        stem.starts_with("template") || name.ends_with("lib.pas")) {
      continue;
    }
    package.solutions.push_back(
        {"sol/" + name,
         stem == "solution" || stem == "soluzione" ? "accepted" : "untagged",
         {.path = package.folder.path("sol/" + name)}});
  }
}

Metadata task_metadata(const Yaml& task) {
  Metadata metadata{.package_format = PackageFormat::Cms,
                    .policies = {.scores_may_be_negative = false,
                                 .compares_by_lines = true,
                                 .finds_files_by_folder = false,
                                 .makes_missing_tests = true,
                                 .samples_may_be_in_groups = true,
                                 .groups_inherit_scoring = false},
                    .scored = true,
                    .limits = {.output_mib = 256}};
  if (const Yaml* title = find_either(task, "title", "nome")) metadata.name = title->text();
  if (const Yaml* time = find_either(task, "time_limit", "timeout")) {
    metadata.limits.time = Seconds(number_within(*time, 0.001, max_limit_seconds));
    metadata.has_time_limit = true;
  }
  if (const Yaml* memory = find_either(task, "memory_limit", "memlimit")) {
    metadata.limits.memory_mib = memory->integer(1, max_memory_mib);
  }
  return metadata;
}

}  // namespace

void read_cms_task(Package& package) {
  const PackageFolder& folder = package.folder;
  const Yaml task =
      Yaml::parse(folder.small_file("task.yaml").value_or(""), folder.place("task.yaml").file);
  Metadata& metadata = package.metadata = task_metadata(task);
  const std::optional<Validator> manager = judging_program(folder, "check/manager cor/manager");
  add_graders(manager ? "stub" : "grader", package);
  refuse_other_task_types(task, manager, !package.included.empty());
  if (!package.included.empty()) {
    const Yaml* const name = find_either(task, "name", "nome_breve");
    if (name == nullptr) task.fail("the key 'name' is missing");
    if (fs::path(name->text()).has_parent_path() || !is_allowed_path(name->text())) {
      name->expected("a name that a file can have");
    }
    metadata.submission_name = name->text();
  }
  metadata.interactive = manager.has_value();
  if (const auto program =
          manager ? manager : judging_program(folder, "check/checker cor/correttore")) {
    package.output_validators.push_back(*program);
    metadata.custom_validation = true;
  }
  if (auto generator = judging_program(folder, "gen/generator gen/generatore")) {
    generator->name = "generator";
    package.generators.push_back(*generator);
  }
  add_solutions(package);
  read_cms_tests(task, package);
}

}  // namespace joink::judge
