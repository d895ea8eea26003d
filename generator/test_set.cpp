#include "generator/test_set.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/board/case_file.hpp"
#include "common/text/escape.hpp"
#include "generator/feasibility.hpp"
#include "generator/generator.hpp"

namespace joink {
namespace {

// This is the FNV-1a hash.
std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
  return hash;
}

void add_cases(const PlanEntry& entry, bool adapt, Random& random, std::vector<Case>& cases) {
  if (const Case* literal = std::get_if<Case>(&entry.source)) {
    cases.insert(cases.end(), entry.count, *literal);
    return;
  }
  try {
    Generator generator(std::get<Request>(entry.source));
    for (std::int64_t i = 0; i < entry.count; ++i) cases.push_back(generator.next(random));
  } catch (const Error& error) {
    if (!adapt) throw InputError(entry.where, error.what());
  }
}

std::vector<Case> generate_cases(const Plan& plan, const PlanTest& test) {
  Random random({plan.seed, hash_of(test.group.name), test.seed});
  std::vector<Case> cases;
  for (const PlanEntry& entry : test.entries) add_cases(entry, plan.adapt, random, cases);
  if (test.shuffle) random.shuffle(cases);
  cases.resize(std::min<std::size_t>(cases.size(), test.group.limits.max_cases));
  return cases;
}

}  // namespace

FileContents group_files(const Plan& plan) {
  const std::string turn =
      plan.rotation == Rotation::Clockwise
          ? ""
          : fmt::format("output_validator_args: [--rotation, {}]\n", rotation_names[plan.rotation]);
  FileContents files;
  std::int64_t total = 0;
  for (const PlanGroup& group : plan.groups) {
    files[group.folder() + "/test_group.yaml"] =
        (group.is_sample() ? "" : fmt::format("max_score: {}\n", group.points)) +
        validator_arguments(group.limits) + turn;
    total += group.points;
  }
  files["secret/test_group.yaml"] = fmt::format("max_score: {}\n", total);
  return files;
}

FileContents test_files(const Plan& plan, const PlanTest& test) {
  const std::vector<Case> cases = generate_cases(plan, test);
  if (cases.empty()) return {};
  const std::string answers =
      format_answers(cases, [&](const Case& one) { return answer_of(one, plan.rotation); });
  return {
      {test.path() + ".in", format_input(cases)},
      {test.path() + ".ans", answers},
      {test.path() + ".yaml", "description: " + yaml_scalar(escape_lines(test.purpose)) + "\n"}};
}

std::string validator_arguments(const InputLimits& limits) {
  return fmt::format("input_validator_args: [--max-n, '{}', --max-cases, '{}']\n", limits.max_n,
                     limits.max_cases);
}

FileContents plan_files(const Plan& plan, const std::function<void(const PlanTest&)>& before) {
  FileContents files = group_files(plan);
  std::set<std::string_view> inputs;
  for (const PlanTest& test : plan.tests) {
    if (before) before(test);
    FileContents own = test_files(plan, test);
    if (own.empty()) continue;
    const std::string name = test.path() + ".in";
    if (plan.adapt && inputs.contains(own.at(name))) continue;
    files.merge(own);
    inputs.insert(files.at(name));
  }
  return files;
}

}  // namespace joink
