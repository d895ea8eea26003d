#include "judge/package/model/test_arguments.hpp"

#include <filesystem>

namespace joink::judge {

std::vector<std::string> TestArguments::for_input_validator(const std::string& name) const {
  for (const std::string& key :
       {name, std::filesystem::path(name).stem().string(), std::string()}) {
    if (input_validators.contains(key)) return input_validators.at(key);
  }
  return {};
}

bool names_program(const std::string& mention, const std::string& file_name) {
  return mention == file_name || mention == std::filesystem::path(file_name).stem();
}

}  // namespace joink::judge
