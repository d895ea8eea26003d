#include "search/programs/adoption.hpp"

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
#include "search/programs/referee.hpp"

namespace joink::search {
namespace fs = std::filesystem;
namespace {

// The inputs that generators.yaml copies are kept here, below generators/.
constexpr const char* copied_folder = "regressions/";

std::optional<std::string> test_with_input(const fs::path& root,
                                           const std::vector<std::string>& folders,
                                           const std::string& input) {
  for (const std::string& folder : folders) {
    for (const std::string& name : recipe::files_under(root, "data/" + folder)) {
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
    if (programs.package.input_validators.empty() && !programs.given) return group;
    const auto [validity, reason] = programs.validate(input, group, "input").value;
    if (validity == judge::Validity::Valid) return group;
    if (validity == judge::Validity::Unknown) {
      throw Error("cannot adopt the counterexample: it is not known to be valid, since " +
                  escape_lines(reason));
    }
  }
  throw Error("cannot adopt the counterexample: it is valid in no secret group of the package");
}

// Returns the name of the one test that an edit of generators.yaml has added. Through an anchor it
// may have added more, and in a numbered list it may rename a test whose files no build can move.
std::string only_new_test(const recipe::DataRules& before, const recipe::DataRules& after,
                          const std::string& copy) {
  const auto is_new = [&](const recipe::TestRule& rule) { return rule.copy == copy; };
  std::string name;
  for (const recipe::TestRule& rule : after.tests | std::views::filter(is_new)) {
    if (!name.empty() && rule.original != name) {
      throw InputError(rule.where,
                       "cannot adopt the counterexample: an anchor would make it both " +
                           escape(name) + " and " + escape(rule.name));
    }
    if (!rule.name.starts_with("secret/")) {
      throw InputError(rule.where, "cannot adopt the counterexample: it would be published as " +
                                       escape(rule.name));
    }
    if (name.empty()) name = rule.name;
  }
  for (const recipe::TestRule& rule : before.tests) {
    if (rule.has_source() || !rule.original.empty() ||
        std::ranges::count(after.tests, rule.name, &recipe::TestRule::name) > 0) {
      continue;
    }
    throw InputError(
        rule.where,
        "cannot adopt the counterexample: that would renumber " + escape(rule.name) +
            ", which is kept in data/; move its input into generators/, and name it with 'copy'");
  }
  if (name.empty()) {
    throw Error("cannot find where to add a test to " + std::string(recipe::generators_yaml));
  }
  return name;
}

// Adds the edited generators.yaml and the input that it copies. Returns the path that the build
// will give the test, in which the members of a list are numbered.
std::string enter_in_generators_yaml(const judge::Package& package, const std::string& folder,
                                     const std::string& name, const std::string& input,
                                     FileContents& files) {
  const fs::path path = package.folder.path(recipe::generators_yaml);
  const std::string text = read_text(path, Yaml::max_bytes);
  const Yaml yaml = Yaml::parse(text, path);
  const Yaml* const group = recipe::entry_of_folder(yaml, folder);
  if (group == nullptr) {
    yaml.fail("to adopt a test, give " + quote(folder) + " a 'data' entry here");
  }
  const Yaml* const tests = group->find("data");

  YAML::Emitter entry;
  if (tests == nullptr) entry << YAML::BeginMap << "data";
  if (tests != nullptr && tests->kind() == Yaml::Kind::List) entry << YAML::BeginSeq;
  entry << YAML::BeginMap << name << YAML::BeginMap << "copy" << copied_folder + name
        << YAML::EndMap << YAML::EndMap;
  files[recipe::generators_yaml] =
      recipe::with_entry_appended(text, tests != nullptr ? *tests : *group, entry.c_str());
  files[fmt::format("generators/{}{}.in", copied_folder, name)] = input;
  judge::Warnings for_the_build;
  const auto rules_of = [&](const Yaml& file) {
    return recipe::read_data_rules(file, package.metadata, for_the_build);
  };
  return only_new_test(rules_of(yaml), rules_of(Yaml::parse(files[recipe::generators_yaml], path)),
                       "generators/" + (copied_folder + name));
}

// A later build may then give the test another number, or another answer.
void record_as_built(const fs::path& root, const FileContents& files,
                     const std::string& answer_step, const judge::Data& answer) {
  recipe::BuildRecord record = recipe::BuildRecord::load(root);
  for (const auto& [path, bytes] : files) record.files[path] = {judge::hash(bytes)};
  if (!record.steps.empty() && !answer_step.empty()) {
    record.steps[answer_step] = {{".ans", judge::hash(answer)}};
  }
  record.save(root);
}

}  // namespace

void require_adoptable(const ProblemPrograms& programs) {
  const fs::path package = *programs.options.adopter;
  const std::string cannot = "cannot adopt into " + escape(package.string());
  if (!fs::is_regular_file(package / "problem.yaml") &&
      !fs::is_regular_file(package / "domjudge-problem.ini")) {
    throw Error(cannot +
                ": it must be the folder of an ICPC package, and not a zip or a Polygon package");
  }
  if (programs.solutions.reference() == nullptr && !programs.is_dialogue()) {
    throw Error(cannot + ": no solution could answer the test; name one with --reference");
  }
}

void rehearse_adoption(const ProblemPrograms& programs, const std::string& folder) {
  const fs::path root = programs.package.folder.path("");
  if (!programs.options.adopter || !equivalent(root, fs::path(*programs.options.adopter)) ||
      !exists(root / recipe::generators_yaml)) {
    return;
  }
  FileContents unwritten;
  enter_in_generators_yaml(programs.package, folder, "joink-rehearsal", "", unwritten);
}

Adoption adopt_into_package(const ProblemPrograms& programs, const std::string& input,
                            const std::string& name, const std::string& purpose) {
  const fs::path root = programs.package.folder.path("");
  const FolderLock lock(root);
  // A test of another group does not help the one that the user has named.
  const std::vector<std::string> folders = programs.options.group
                                               ? std::vector{programs.groups.front().folder}
                                               : std::vector<std::string>{"sample", "secret"};
  if (const auto known = test_with_input(root, folders, input)) return {*known, false};

  const ArgumentGroup& group = tightest_group(programs, input);
  judge::TestCase test = group.test_of(input);
  if (const auto failure = Referee(programs).fill_in_answer(input, test)) {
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
    const Solution* const reference = programs.solutions.reference();
    record_as_built(root, data, reference != nullptr ? recipe::answer_step(*reference, test) : "",
                    test.answer);
  }
  for (const auto& [file, bytes] : test.files) {
    files[fmt::format("data/{}.files/{}", path, file)] = bytes.bytes();
  }
  files.insert(data.begin(), data.end());
  // A test exists once its entry does, or else its input. So that file comes last.
  write_all_or_none(files, root, is_generated ? recipe::generators_yaml : "data/" + path + ".in");
  return {path, true};
}

}  // namespace joink::search
