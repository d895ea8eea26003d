// The tolerant reading of values that all of a package's YAML files share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/text/yaml.hpp"

namespace joink::judge {

// Each says where, and is fit to print.
using Warnings = std::vector<std::string>;

void warn(const Yaml& value, const std::string& cause, Warnings& warnings);

// `known_keys` have blanks between them.
void warn_of_unknown_keys(const Yaml& map, std::string_view known_keys, Warnings& warnings);

// From a list, or from one string of words.
std::vector<std::string> words_of(const Yaml& value);

double number_within(const Yaml& value, double low, double high);

}  // namespace joink::judge
