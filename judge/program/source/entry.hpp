// Finds where a program of several files, or of several classes, starts.
#pragma once

#include <string>
#include <vector>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

struct EntryChoice {
  std::string name;
  std::string problem;  // If the name is empty, this says why.
};

// Says whether a file has the very name that the package format starts its language from.
bool is_formats_entry(const std::string& file_name);

// Says whether a file is called main or __main__, in any case and with any extension.
bool is_default_entry(const std::string& file_name);

// Chooses among the files `names`: the wanted one, or the default one, or the only one that no
// other imports.
EntryChoice entry_file(const FileSet& files, const std::vector<std::string>& names,
                       const std::string& wanted);

// Chooses among the class files that have a main method: the wanted one, or the default one, or the
// only one.
EntryChoice entry_class(const FileSet& files, const std::string& wanted);

}  // namespace joink::judge
