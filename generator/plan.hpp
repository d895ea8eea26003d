// A plan describes a whole test set. docs/formats.md gives the YAML that it is read from.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "common/text/yaml.hpp"
#include "generator/request.hpp"

namespace joink {

inline constexpr int plan_format = 1;
inline constexpr std::int64_t most_cases_in_plan = 1'000'000;  // This limits each test.

// A problem set keeps its plan here.
inline constexpr std::string_view plan_in_package = "generators/plan.yaml";

struct PlanGroup {
  std::string name;
  InputLimits limits = large_limits;
  std::int64_t points = 0;
  Location where;

  bool is_sample() const { return name == "sample"; }
  // It lies under data/.
  std::string folder() const { return is_sample() ? name : "secret/" + name; }
};

// An entry stands for `count` boards that meet a request, or copies of a literal board.
struct PlanEntry {
  Location where;
  std::variant<Request, Case> source;
  std::int64_t count = 1;
};

// A test is one input file.
struct PlanTest {
  Location where;
  PlanGroup group;
  std::string name;
  std::string purpose;
  std::uint64_t seed = 0;
  bool shuffle = false;
  std::vector<PlanEntry> entries;

  std::string path() const { return group.folder() + "/" + name; }  // It has no extension.
};

struct Plan {
  std::uint64_t seed = 0;
  Rotation rotation = Rotation::Clockwise;
  bool adapt = false;  // If set, what does not fit a group's limits is lowered or left out.
  std::vector<PlanGroup> groups;
  std::vector<PlanTest> tests;

  InputLimits widest() const;
};

// Every mistake is an InputError with its line. Literal boards are checked for legality.
Plan read_plan(const Yaml& root);

}  // namespace joink
