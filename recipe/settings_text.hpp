// Writes out the settings of a group or a test, which generators.yaml holds, as a file of their
// own.
#pragma once

#include <string>

#include "common/text/yaml.hpp"

namespace joink::recipe {

// Maps that say the same in the same order give the same text, however they were laid out.
std::string settings_text(const Yaml& map);

}  // namespace joink::recipe
