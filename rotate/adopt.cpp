#include "rotate/adopt.hpp"

#include <algorithm>

#include <yaml-cpp/emitter.h>

#include "common/board/case_file.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "generator/test_set.hpp"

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

// Adds `entry` to the end of the list of tests, with that list's indent and the file's line ends.
std::string with_entry(const std::string& text, const Yaml& root, const std::string& entry) {
  const std::vector<std::string> lines = split_lines(text);
  const Yaml& tests = root.at("tests");
  const auto is_item = [](const std::string& line) { return trim(line).starts_with('-'); };
  const auto end = &tests == &root.entries().back()
                       ? std::ranges::find_if(
                             lines, [](const std::string& line) { return line.starts_with("..."); })
                       : lines.begin() + std::next(&tests)->where().line - 1;
  const auto first = lines.begin() + std::min(tests.where().line, end - lines.begin());
  const auto item = std::find_if(first, end, is_item);
  if (item == end) tests.fail("to adopt a test, write this list with a '-' before each item");

  const std::string indent = item->substr(0, item->find('-'));
  const std::string line_end = item->ends_with('\r') ? "\r\n" : "\n";
  std::string edited;
  for (auto line = lines.begin(); line != end; ++line) edited += *line + "\n";
  edited += line_end;
  for (const std::string& line : split_lines(entry)) {
    edited.append(indent).append(line).append(line_end);
  }
  for (auto line = end; line != lines.end(); ++line) edited += *line + "\n";
  return edited;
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
  const std::string edited = with_entry(text, root, entry_for(cases, chosen, group, purpose));
  // The data comes from the edited plan, which proves that it will survive regeneration.
  const Plan extended = read_plan(Yaml::parse(edited, path));
  const PlanTest& test = extended.tests.back();
  if (test.name != chosen) {
    throw Error("cannot find where to add a test to " + escape(path.string()));
  }
  replace_file(path, edited);
  write_files(test_files(extended, test), package / "data");
  return {test.path(), true};
}

}  // namespace joink::rotate_problem
