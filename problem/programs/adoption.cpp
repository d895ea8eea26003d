#include "problem/programs/adoption.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include "common/text/escape.hpp"
#include "judge/program/cache/hash.hpp"
#include "recipe/build/test_steps.hpp"
#include "recipe/build_record.hpp"
#include "recipe/generators_yaml.hpp"
#include "recipe/package_files.hpp"
#include "recipe/yaml_append.hpp"

namespace joink::problem {
namespace fs = std::filesystem;
namespace {

// The inputs that generators.yaml copies are kept here, below generators/.
constexpr const char* copied_folder = "regressions/";

std::optional<std::string> test_with_input(const fs::path& root, const std::string& input) {
  for (const char* folder : {"data/sample", "data/secret"}) {
    for (const std::string& name : recipe::files_under(root, folder)) {
      if (!name.ends_with(".in") || fs::file_size(root / name) != input.size() ||
          read_file(root / name) != input) {
        continue;
      }
      return fs::path(name).lexically_relative("data").replace_extension();
    }
  }
  return std::nullopt;
}

// Of groups that admit equally many examples, the earliest folder is taken for the tightest.
const ArgumentGroup& tightest_group(const ProblemPrograms& programs, const std::string& input) {
  for (const ArgumentGroup& group : std::views::reverse(programs.groups)) {
    if (group.folder == "sample") continue;
    if (programs.package.input_validators.empty()) return group;
    const auto [validity, reason] = programs.jury.validate(group.test_of(input)).value;
    if (validity == judge::Validity::Valid) return group;
    if (validity == judge::Validity::Unknown) {
      throw Error("cannot adopt the counterexample: it is not known to be valid, since " +
                  escape_lines(reason));
    }
  }
  throw Error("cannot adopt the counterexample: it is valid in no secret group of the package");
}

// Adds the edited generators.yaml and the input that it copies. Returns the path that the build
// will give the test, in which the members of a list are numbered.
std::string enter_in_generators_yaml(const judge::Package& package, const std::string& folder,
                                     const std::string& name, const std::string& input,
                                     FileContents& files) {
  const fs::path path = package.folder.path(recipe::generators_yaml);
  const std::string text = read_text(path, Yaml::max_bytes);
  const Yaml yaml = Yaml::parse(text, path);
  const Yaml* const tests = recipe::tests_of_folder(yaml, folder);
  if (tests == nullptr) {
    yaml.fail("to adopt a test, give " + quote(folder) + " a 'data' entry here");
  }
  const bool is_list = tests->kind() == Yaml::Kind::List;

  YAML::Emitter entry;
  if (is_list) entry << YAML::BeginSeq;
  entry << YAML::BeginMap << name << YAML::BeginMap << "copy" << copied_folder + name
        << YAML::EndMap << YAML::EndMap;
  files[recipe::generators_yaml] = recipe::with_entry_appended(text, *tests, entry.c_str());
  files[fmt::format("generators/{}{}.in", copied_folder, name)] = input;
  // This throws, and nothing is written, if the edit broke the file.
  judge::Warnings for_the_build;
  const recipe::DataRules rules = recipe::read_data_rules(
      Yaml::parse(files[recipe::generators_yaml], path), package.metadata, for_the_build);
  for (const recipe::TestRule& rule : std::views::reverse(rules.tests)) {
    if (rule.name.starts_with(folder + "/") && rule.name.ends_with(name)) return rule.name;
  }
  return folder + "/" + name;
}

// A later build may then give the test another number, or another answer.
void record_as_built(const fs::path& root, const FileContents& files,
                     const std::string& answer_step, const judge::Data& answer) {
  recipe::BuildRecord record = recipe::BuildRecord::load(root);
  for (const auto& [path, bytes] : files) record.files[path] = {judge::hash(bytes)};
  if (!record.steps.empty()) record.steps[answer_step] = {{".ans", judge::hash(answer)}};
  record.save(root);
}

}  // namespace

void require_adoptable(const fs::path& package) {
  if (fs::is_regular_file(package / "problem.yaml") ||
      fs::is_regular_file(package / "domjudge-problem.ini")) {
    return;
  }
  throw Error("cannot adopt into " + escape(package.string()) +
              ": it must be the folder of an ICPC package, and not a zip or a Polygon package");
}

Adoption adopt_into_package(const ProblemPrograms& programs, ProgramJury& jury,
                            const std::string& input, const std::string& name,
                            const std::string& purpose) {
  const fs::path root = programs.package.folder.path("");
  const FolderLock lock(root);
  if (const auto known = test_with_input(root, input)) return {*known, false};

  const ArgumentGroup& group = tightest_group(programs, input);
  judge::TestCase test = group.test_of(input);
  if (const auto failure = jury.answer(input, test)) {
    throw Error("cannot adopt the counterexample: " + failure->jury_fault);
  }

  const std::vector<std::string> present = recipe::files_under(root, "data/" + group.folder);
  const std::string chosen = free_test_name(name, [&](const std::string& wish) {
    return fs::exists(root / "generators" / copied_folder / (wish + ".in")) ||
           std::ranges::any_of(present, [&](const fs::path& path) {
             return to_lower(path.stem().string()) == wish;
           });
  });
  FileContents files;
  const bool is_generated = fs::exists(root / recipe::generators_yaml);
  const std::string path =
      is_generated ? enter_in_generators_yaml(programs.package, group.folder, chosen, input, files)
                   : group.folder + "/" + chosen;
  const bool is_legacy = !programs.package.metadata.policies.describes_tests_in_yaml;
  const std::string extension = is_legacy ? ".desc" : ".yaml";
  const std::string description =
      (is_legacy ? purpose : "description: " + yaml_scalar(purpose)) + "\n";
  const FileContents data = {{"data/" + path + ".in", input},
                             {"data/" + path + ".ans", test.answer.bytes()},
                             {"data/" + path + extension, description}};
  if (is_generated) {
    files[fmt::format("generators/{}{}{}", copied_folder, chosen, extension)] = description;
    record_as_built(root, data, recipe::answer_step(programs.solutions.reference(), test),
                    test.answer);
  }
  for (const auto& [file, bytes] : test.files) {
    files[fmt::format("data/{}.files/{}", path, file)] = bytes.bytes();
  }
  write_files(files, root);
  write_files(data, root);
  return {path, true};
}

}  // namespace joink::problem
