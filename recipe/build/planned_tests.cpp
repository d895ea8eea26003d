#include "recipe/build/planned_tests.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/icpc/rules.hpp"
#include "recipe/generator_sources.hpp"
#include "recipe/package_files.hpp"

namespace joink::recipe {
namespace fs = std::filesystem;
namespace {

bool is_kept_by_hand(const TestRule& rule) { return !rule.has_source() && rule.original.empty(); }

// The judge warns of what is odd in these files when it reads the package.
judge::TestArguments with_settings(const judge::Package& package, judge::TestArguments inherited,
                                   const std::string& text, const std::string& path) {
  judge::Warnings for_the_judge;
  const Yaml file =
      Yaml::parse(judge::with_constants(text, package.metadata), package.folder.place(path).file);
  return judge::read_test_arguments(std::move(inherited), file, for_the_judge);
}

class Planner {
 public:
  Planner(const judge::Package& package, const DataRules& rules, const BuildRecord& earlier,
          const judge::Jury& jury)
      : package_(package), rules_(rules), jury_(jury) {
    for (std::string& path : files_under(package.folder.path(""), "data")) {
      if (!earlier.files.contains(path)) setters_paths_.insert(std::move(path));
    }
  }

  std::vector<TestRule> unlisted_tests(judge::Warnings& warnings) const {
    std::set<std::string> listed;
    for (const TestRule& rule : rules_.tests) listed.insert(rule.name);
    std::vector<TestRule> unlisted;
    for (const std::string& path : setters_paths_) {
      const std::string name = fs::path(path).lexically_relative("data").replace_extension();
      if (!is_judged(name) || path.find(".files/") != std::string::npos) continue;
      if (path.ends_with(".txt") && !listed.contains(name) &&
          !setters_paths_.contains("data/" + name + ".in")) {
        judge::warn(package_.folder.place(path),
                    "it is no test, since its name does not end in .in", warnings);
      }
      if (!path.ends_with(".in") || listed.contains(name)) continue;
      if (!judge::is_allowed_path(name)) {
        judge::warn(package_.folder.place(path), judge::name_is_not_allowed, warnings);
        continue;
      }
      unlisted.push_back(
          {.name = name, .where = package_.folder.place(path), .settings = rules_.settings});
    }
    return unlisted;
  }

  PlannedTest plan(const TestRule& rule) {
    cli::throw_if_interrupted();
    PlannedTest test{.rule = rule,
                     .group_arguments = arguments_in(fs::path(rule.name).parent_path())};
    if (!rule.original.empty()) return test;
    for (const std::string& extension : test_extensions()) {
      const std::string path = "data/" + rule.name + extension;
      if (!setters_paths_.contains(path) || !may_be_setters(rule, extension)) continue;
      test.setters_files[extension] = Content::of_file(package_.folder.path(path));
    }
    if (rule.command) test.generator = generator_of(rule);
    const bool has_answer = rule.texts.contains(".ans") || test.setters_files.contains(".ans");
    test.may_need_solution =
        package_.metadata.has_one_output() ? !has_answer : rule.name.starts_with("sample/");
    return test;
  }

 private:
  // An answer beside a generated input would go stale unnoticed when that input changes.
  static bool may_be_setters(const TestRule& rule, const std::string& extension) {
    if (extension == ".in") return is_kept_by_hand(rule);
    return extension != ".ans" || is_kept_by_hand(rule) || rule.settings.solution == "";
  }

  const judge::JuryProgram* generator_of(const TestRule& rule) {
    const std::string name = rule.command->program.path;
    if (!generators_.contains(name)) {
      generators_[name] = &jury_.generator(name, package_.folder.place("generators/" + name),
                                           generator_sources(package_, rules_, rule));
    }
    return generators_.at(name);
  }

  std::shared_ptr<const judge::TestArguments> arguments_in(const fs::path& folder) {
    if (arguments_.contains(folder)) return arguments_.at(folder);
    judge::TestArguments arguments =
        folder.empty() ? judge::TestArguments() : *arguments_in(folder.parent_path());
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      const auto listed = rules_.group_files.find(folder / name);
      const std::string path = "data" / folder / name;
      if (listed == rules_.group_files.end() && !setters_paths_.contains(path)) continue;
      const std::string text =
          listed != rules_.group_files.end() ? listed->second : *package_.folder.small_file(path);
      arguments = with_settings(package_, std::move(arguments), text, path);
      break;
    }
    return arguments_[folder] = std::make_shared<const judge::TestArguments>(std::move(arguments));
  }

  const judge::Package& package_;
  const DataRules& rules_;
  const judge::Jury& jury_;
  std::map<std::string, const judge::JuryProgram*> generators_;
  std::set<std::string> setters_paths_;
  std::map<std::string, std::shared_ptr<const judge::TestArguments>> arguments_;
};

}  // namespace

const Content* PlannedTest::find(const std::string& extension) const {
  if (original != nullptr) return original->find(extension);
  for (const Contents* contents : {&files, &setters_files}) {
    if (contents->contains(extension)) return &contents->at(extension);
  }
  return nullptr;
}

void release_setters_files(const judge::Package& package, const DataRules& rules,
                           const ContentStore& store, BuildRecord& record) {
  const auto is_input = [](const auto& entry) { return entry.first.ends_with(".in"); };
  if (!exists(package.folder.path(generators_yaml)) &&
      std::ranges::any_of(record.files, is_input)) {
    record.files.clear();
  }
  for (const TestRule& rule : rules.tests) {
    if (is_kept_by_hand(rule)) record.files.erase("data/" + rule.name + ".in");
  }
  std::erase_if(record.files, [&](const auto& entry) {
    const std::string input = fs::path(entry.first).replace_extension(".in");
    return !entry.first.starts_with("data/") ||
           (entry.first.ends_with(".ans") && !record.files.contains(input) &&
            !store.is_intact(entry.first));
  });
}

std::vector<PlannedTest> plan_tests(const judge::Package& package, const DataRules& rules,
                                    const BuildRecord& earlier, const judge::Jury& jury,
                                    judge::Warnings& warnings) {
  Planner planner(package, rules, earlier, jury);
  const std::vector<TestRule> unlisted = planner.unlisted_tests(warnings);
  if (!unlisted.empty() && !rules.tests.empty()) {
    judge::warn(unlisted.front().where,
                fmt::format("generators.yaml does not list {} of data/, such as this one; such a "
                            "test is validated and kept, though BAPCtools would delete it",
                            count_of(std::ssize(unlisted), "test")),
                warnings);
  }
  std::vector<PlannedTest> tests;
  tests.reserve(rules.tests.size() + unlisted.size());
  std::map<std::string, const PlannedTest*> by_name;
  for (const auto* list : {&rules.tests, &unlisted}) {
    for (const TestRule& rule : *list) {
      PlannedTest& test = tests.emplace_back(planner.plan(rule));
      by_name[rule.name] = &test;
      if (!rule.original.empty()) test.original = by_name.at(rule.original);
    }
  }
  return tests;
}

judge::TestArguments arguments_of(const judge::Package& package, const PlannedTest& test) {
  const Content* const own = test.find(".yaml");
  if (own == nullptr) return *test.group_arguments;
  return with_settings(package, *test.group_arguments, read_file(own->file, Yaml::max_bytes),
                       "data/" + test.rule.name + ".yaml");
}

}  // namespace joink::recipe
