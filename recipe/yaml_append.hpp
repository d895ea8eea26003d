// Adds an entry to a YAML file that a setter wrote. A parser would lose the comments and the
// layout, so this works on the text.
#pragma once

#include <string>

#include "common/text/yaml.hpp"

namespace joink::recipe {

// Returns the text with `entry` after the last member of `collection`, a list or a map of its root,
// with that collection's indent and the file's line ends. Throws InputError if its members are
// written between brackets.
std::string with_entry_appended(const std::string& text, const Yaml& collection,
                                const std::string& entry);

}  // namespace joink::recipe
