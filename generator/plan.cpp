#include "generator/plan.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "generator/plan_bounds.hpp"
#include "generator/plan_entries.hpp"

namespace joink {
namespace {

std::uint64_t read_seed(const Yaml& map) {
  const Yaml* const seed = map.find("seed");
  if (seed == nullptr) return 0;
  const auto value = parse_number<std::uint64_t>(seed->text());
  if (!value) seed->expected("a whole number from 0 to 2^64 - 1");
  return *value;
}

bool read_switch(const Yaml& map, std::string_view key) {
  return map.find(key) != nullptr && map.at(key).boolean();
}

// Names become paths, and must suit every contest system.
std::string check_name(const std::string& name, const Yaml& where) {
  const auto is_allowed = [](char c) { return is_alphanumeric(c) || c == '-' || c == '_'; };
  if (name.empty() || name.size() > 100 || !is_alphanumeric(name.front()) ||
      !std::ranges::all_of(name, is_allowed)) {
    where.fail("the name " + quote(name) +
               " must be 1 to 100 letters, digits, '-' and '_', and start with a letter or digit");
  }
  return name;
}

PlanGroup read_group(const Yaml& map) {
  map.allow_only({"max-n", "max-cases", "points"});
  PlanGroup group{.name = check_name(map.key(), map), .where = map.where()};
  group.limits.max_n =
      static_cast<int>(map.at("max-n").integer(smallest_size, widest_limits.max_n));
  if (const Yaml* cases = map.find("max-cases")) {
    group.limits.max_cases = cases->integer(1, most_cases_in_plan);
  }
  if (const Yaml* points = map.find("points")) {
    if (group.is_sample()) points->fail("samples are not scored");
    group.points = points->integer(0, 1'000'000);
  }
  return group;
}

const PlanGroup& find_group(const Plan& plan, const Yaml& name) {
  std::vector<std::string> names;
  for (const PlanGroup& group : plan.groups) {
    if (group.name == name.text()) return group;
    names.push_back(group.name);
  }
  name.expected("one of the plan's groups (" + list_choices(names) + ")");
}

PlanTest read_test(const Yaml& map, const PlanGroup& group, const Plan& plan) {
  PlanTest test{.where = map.where(),
                .group = group,
                .name = check_name(map.at("name").text(), map.at("name")),
                .purpose = std::string(trim(map.at("purpose").text())),
                .seed = read_seed(map),
                .shuffle = read_switch(map, "shuffle")};
  const Yaml& cases = map.at("cases");
  if (cases.items().empty()) cases.fail("a test needs at least one case");
  std::int64_t total = 0;
  for (const Yaml& item : cases.items()) {
    for (PlanEntry& entry : read_entries(item, group.limits, plan)) {
      total += entry.count;
      const auto excess = [&](const std::string& whose, std::int64_t most) {
        return fmt::format("this brings the test to {} cases, and {} allows {}", total, whose,
                           most);
      };
      if (total > most_cases_in_plan) item.fail(excess("a plan", most_cases_in_plan));
      if (total > group.limits.max_cases && !plan.adapt) {
        refuse_misfit(item, excess("group " + group.name, group.limits.max_cases));
      }
      test.entries.push_back(std::move(entry));
    }
  }
  return test;
}

void read_tests(const Yaml& list, Plan& plan) {
  bound_requests(list);
  std::set<std::string> paths;
  for (const Yaml& map : list.items()) {
    map.allow_only({"name", "group", "purpose", "seed", "shuffle", "cases"});
    for (const Yaml* name : one_or_many(map.at("group"))) {
      PlanTest test = read_test(map, find_group(plan, *name), plan);
      if (!paths.insert(to_lower(test.path())).second) {
        map.at("name").fail("there is already a test " + test.path());
      }
      if (!test.entries.empty()) plan.tests.push_back(std::move(test));
    }
  }
}

}  // namespace

InputLimits Plan::widest() const {
  InputLimits limits{smallest_size, 1};
  for (const PlanGroup& group : groups) {
    limits.max_n = std::max(limits.max_n, group.limits.max_n);
    limits.max_cases = std::max(limits.max_cases, group.limits.max_cases);
  }
  return limits;
}

Plan read_plan(const Yaml& root) {
  if (const Yaml& format = root.at("format"); format.text() != std::to_string(plan_format)) {
    format.expected(fmt::format("{}, the newest that this release of joink reads", plan_format));
  }
  root.allow_only({"format", "seed", "rotation", "adapt", "groups", "tests"});
  Plan plan{.seed = read_seed(root), .adapt = read_switch(root, "adapt")};
  if (const Yaml* rotation = root.find("rotation")) {
    plan.rotation = rotation->choice(rotation_names);
  }
  for (const Yaml& group : root.at("groups").entries()) plan.groups.push_back(read_group(group));
  if (plan.groups.empty()) root.at("groups").fail("a plan needs at least one group");
  read_tests(root.at("tests"), plan);
  if (plan.tests.empty()) root.at("tests").fail("a plan needs at least one test");
  bound_bytes(plan);
  return plan;
}

}  // namespace joink
