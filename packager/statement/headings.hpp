// The words that we print around a statement, in its own language. headings.yaml has them.
#pragma once

#include <map>
#include <string>

namespace joink::packager {

// The keys are those of headings.yaml, such as "input" or "sample_output".
using Headings = std::map<std::string, std::string>;

// `language` is a code such as "pt-BR". English stands in for what we lack.
Headings headings_in(const std::string& language);

// Returns the key of a heading that is usual in some language, or else an empty string.
std::string key_of_heading(const std::string& heading);

}  // namespace joink::packager
