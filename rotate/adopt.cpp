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

const PlanGroup& group_for(const Plan& plan, const Cases& cases) {
  const PlanGroup* best = nullptr;
  for (const PlanGroup& group : plan.groups) {
    const auto fits = [&](const Case& test) { return test.board.size() <= group.limits.max_n; };
    if (group.is_sample() || std::ssize(cases) > group.limits.max_cases ||
        !std::ranges::all_of(cases, fits)) {
      continue;
    }
    if (best == nullptr || group.limits.max_n < best->limits.max_n) best = &group;
  }
  if (best == nullptr) throw Error("cannot adopt the counterexample: it fits no group of the plan");
  return *best;
}

std::string free_name(const Plan& plan, const fs::path& folder, const std::string& wish) {
  return problem::free_test_name(wish, [&](const std::string& name) {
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

problem::Adoption adopt_into_plan(const fs::path& package, const Cases& cases,
                                  const std::string& name, const std::string& purpose) {
  const FolderLock lock(package);
  const fs::path path = package / plan_in_package;
  const std::string text = read_text(path, Yaml::max_bytes);
  const Yaml root = Yaml::parse(text, path);
  const Plan plan = read_plan(root);

  const std::string input = format_input(cases);
  for (const PlanTest& test : plan.tests) {
    const fs::path file = package / "data" / (test.path() + ".in");
    std::error_code absent;
    if (fs::file_size(file, absent) == input.size() && read_file(file) == input) {
      return {test.path(), false};
    }
  }

  const PlanGroup& group = group_for(plan, cases);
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
  replace_file(path, edited);
  write_files(test_files(extended, test), package / "data");
  if (was_built) {
    source->second = recipe::Content::of_file(path).hash;
    record.save(package);
  }
  return {test.path(), true};
}

}  // namespace joink::rotate_problem
