// The arguments and files with which the programs of a test are started.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/package/model/compare.hpp"
#include "judge/package/model/scoring.hpp"

namespace joink::judge {

// These are for the programs that a test involves. They pass down from a group to all that it
// holds.
struct TestArguments {
  std::vector<std::string> submission;
  std::vector<std::string> output_validator;
  // The key is a validator's name, or is empty for the arguments of all the others.
  std::map<std::string, std::vector<std::string>> input_validators;
  std::map<std::string, std::vector<std::string>> answer_validators;  // These are BAPCtools'.
  Location output_validator_place;
  std::string output_validator_name;  // If it is not empty, no other validator gets the arguments.
  // A Polygon problem may name files that take the place of the submission's standard streams.
  std::string input_file;
  std::string output_file;

  std::vector<std::string> for_input_validator(const std::string& name) const;
};

// A package may call a program by the name of its file, with or without the extension.
bool names_program(const std::string& mention, const std::string& file_name);

}  // namespace joink::judge
