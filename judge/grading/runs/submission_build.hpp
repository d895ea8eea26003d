// Compiles a submission as a package wants it: in a language that it allows, within its code limit,
// and together with the files of its include/ folder.
#pragma once

#include <optional>
#include <string>

#include "judge/package/model/package.hpp"
#include "judge/program/compile/compile.hpp"

namespace joink::judge {

// A submission that breaks one of the package's rules is CE. Neither those rules nor --language
// bind a solution that runs as the jury's. Any thread may call this. It throws Error if the sources
// cannot be read or the host fails.
Build build_submission(const Host& host, const Package& package, Sources sources);

// Returns the format's code for the language of loaded sources. It is empty if they have none.
std::string language_code(const Host& host, const Metadata& metadata, Sources sources);

// Returns a sentence that says so, if the files are larger than the package allows.
std::optional<std::string> excess_of_code(const Metadata& metadata, const FileSet& files);

}  // namespace joink::judge
