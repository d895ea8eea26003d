// Finds the files that a source opens by name, and whether it reads or writes each.
#pragma once

#include <set>
#include <string>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

// The names may hold the stand-ins of text_expression.hpp. No name is in both sets.
struct OpenedFiles {
  std::set<std::string> read;
  std::set<std::string> written;
};

OpenedFiles opened_files(const FileSet& sources);

}  // namespace joink::judge
