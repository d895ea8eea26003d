// The tolerant reading of values that all of a package's YAML files share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/text/yaml.hpp"

namespace joink::judge {

// Each warning names its place, and is fit to print.
using Warnings = std::vector<std::string>;

// Both leave out a warning that has just been given.
void warn(const Location& where, const std::string& cause, Warnings& warnings);
void warn(const Yaml& value, const std::string& cause, Warnings& warnings);

// In these two, the keys are given as one text with blanks between them.
void warn_of_unknown_keys(const Yaml& map, std::string_view known_keys, Warnings& warnings);
void warn_of_idle_keys(const Yaml& map, std::string_view keys, const std::string& reason,
                       Warnings& warnings);

// Reads a list, or one string of words.
std::vector<std::string> words_of(const Yaml& value);

double number_within(const Yaml& value, double low, double high);

}  // namespace joink::judge
