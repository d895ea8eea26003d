// The format's own table of languages, which has many that the judge cannot run.
#pragma once

#include <string>

namespace joink::judge {

bool is_language_code(const std::string& name);

// The extension includes its dot, and may be in either case.
bool is_language_extension(const std::string& extension);

}  // namespace joink::judge
