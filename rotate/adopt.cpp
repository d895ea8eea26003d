#include "rotate/adopt.hpp"

#include <algorithm>

#include <yaml-cpp/emitter.h>

#include "common/board/case_file.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "generator/test_set.hpp"
#include "recipe/build/content_store.hpp"
#include "recipe/yaml_append.hpp"

namespace joink::rotate_problem {
namespace fs = std::filesystem;
namespace {

const PlanGroup& group_for(const Plan& plan, const std::optional<std::string>& named,
                           const Cases& cases) {
  const PlanGroup* best = nullptr;
  for (const PlanGroup& group : plan.groups) {
    const auto fits = [&](const Case& test) { return test.board.size() <= group.limits.max_n; };
    if (group.is_sample() || (named && named != "sample" && group.name != named) ||
        std::ssize(cases) > group.limits.max_cases || !std::ranges::all_of(cases, fits)) {
      continue;
    }
    if (best == nullptr || group.limits.max_n < best->limits.max_n) best = &group;
  }
  if (best == nullptr) throw Error("cannot adopt the counterexample: it fits no group of the plan");
  return *best;
}

std::string free_name(const Plan& plan, const fs::path& folder, const std::string& wish) {
  return search::free_test_name(wish, [&](const std::string& name) {
    const auto is_named = [&](const PlanTest& test) { return to_lower(test.name) == name; };
    const auto has_file = [&](const char* extension) {
      return fs::exists(folder / (name + extension));
    };
    return std::ranges::any_of(plan.tests, is_named) || has_file(".in") || has_file(".ans") ||
           has_file(".yaml");
  });
}

std::string entry_for(const Cases& cases, const std::string& name, const PlanGroup& group,
                      const std::string& purpose) {
  YAML::Emitter entry;
  entry << YAML::BeginSeq << YAML::BeginMap;
  entry << "name" << name << "group" << group.name << "purpose" << purpose;
  entry << "cases" << YAML::BeginSeq;
  for (const Case& test : cases) {
    entry << YAML::BeginMap << "k" << test.k;
    entry << "board" << YAML::Literal << std::string(trim(test.board.text())) << YAML::EndMap;
  }
  entry << YAML::EndSeq << YAML::EndMap << YAML::EndSeq;
  return entry.c_str();
}

}  // namespace

search::Adoption adopt_into_plan(const fs::path& package,
                                 const std::optional<std::string>& named_group, const Cases& cases,
                                 const std::string& name, const std::string& purpose) {
  const FolderLock lock(package);
  const fs::path path = package / plan_in_package;
  const std::string text = read_text(path, Yaml::max_bytes);
  const Yaml root = Yaml::parse(text, path);
  const Plan plan = read_plan(root);

  const std::string input = format_input(cases);
  const PlanGroup& group = group_for(plan, named_group, cases);
  for (const PlanTest& test : plan.tests) {
    // A test of another group does not help the one that the user has named.
    if (named_group && !test.path().starts_with(group.folder() + "/")) continue;
    const fs::path file = package / "data" / (test.path() + ".in");
    std::error_code absent;
    if (fs::file_size(file, absent) == input.size() && read_file(file) == input) {
      return {test.path(), false};
    }
  }

  const std::string chosen = free_name(plan, package / "data" / group.folder(), name);
  const std::string edited =
      recipe::with_entry_appended(text, root.at("tests"), entry_for(cases, chosen, group, purpose));
  // The data comes from the edited plan, which proves that it will survive regeneration.
  const Plan extended = read_plan(Yaml::parse(edited, path));
  const PlanTest& test = extended.tests.back();
  if (test.name != chosen) {
    throw Error("cannot find where to add a test to " + escape(path.string()));
  }
  recipe::BuildRecord record = recipe::BuildRecord::load(package);
  const auto source = record.sources.find(std::string(plan_in_package));
  const bool was_built = source != record.sources.end() && recipe::holds(path, source->second);
  FileContents files = {{std::string(plan_in_package), edited}};
  for (const auto& [file, bytes] : test_files(extended, test)) files["data/" + file] = bytes;
  write_all_or_none(files, package, std::string(plan_in_package));
  if (was_built) {
    source->second = recipe::Content::of_file(path).hash;
    record.save(package);
  }
  return {test.path(), true};
}

}  // namespace joink::rotate_problem
