// What testdata.yaml, test_group.yaml and a test's own .yaml say. The two formats are read into
// one model, so that nothing above needs to know which a package has.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/package/compare.hpp"
#include "judge/package/metadata.hpp"

namespace joink::judge {

// These are for the programs that a test involves. They pass down from a group to all that it
// holds.
struct TestArguments {
  std::vector<std::string> submission;
  std::vector<std::string> output_validator;
  // The key is a validator's name, or is empty for the arguments of all the others.
  std::map<std::string, std::vector<std::string>> input_validators;
  Location output_validator_place;
  std::string output_validator_name;  // If it is not empty, no other validator gets the arguments.
  // A Polygon problem may name files that take the place of the submission's standard streams.
  std::string input_file;
  std::string output_file;

  std::vector<std::string> for_input_validator(const std::string& name) const;
};

enum class Aggregation { Sum, Average, Min, Max, PassFail };

struct Scoring {
  Aggregation aggregation = Aggregation::Sum;
  std::optional<double> max_score;  // Nothing if it is unbounded, or not stated.
  std::vector<std::string> require_pass;
  bool stop_on_reject = true;
  // Only the legacy format can set the rest.
  double accept_score = 1;
  double reject_score = 0;
  bool accept_if_any = false;
  bool always_accept = false;
  bool ignore_sample = false;
};

struct Rules {
  TestArguments arguments;
  Scoring scoring;
};

// The rules of the group with this name ("" for the root), from its parent's and its own file.
Rules read_group_rules(const std::string& name, const Rules& parent, const Yaml& file,
                       const Metadata& metadata, Warnings& warnings);

TestArguments read_test_arguments(TestArguments inherited, const Yaml& file);

}  // namespace joink::judge
