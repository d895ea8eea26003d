// A program is made from one file, a folder of files, or bytes that a caller holds.
#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

// The jury's programs are validators, generators and the like. They may bring `build` and `run`
// scripts, and get neither the user's own flags for a language nor the checks of --sanitize.
enum class Role { Submission, Jury };

struct Sources {
  std::filesystem::path path;  // It is read only if `files` is empty.
  FileSet files;
  std::string language;  // If this id is empty, the files decide the language.
  std::string entry;     // This is the file or class to start. If it is empty, the files decide.
  bool is_entry_named = false;  // The package names the entry, so no included file takes over.
  Role role = Role::Submission;
  std::set<std::string> included;  // The package has added these of the files.
  std::string standard;            // For C++, this may be a year such as "11".
  // Only a program of the user's own has this. It then brings whatever code it includes or imports,
  // from any folder, as far as this allows a file by its real path.
  bool (*may_bring)(const std::filesystem::path&) = nullptr;
};

// Fills in `files`. A single file becomes the entry. Without `may_bring`, it brings only the
// headers that it includes from its own folder or below. A folder brings all
// that it holds, except for leftovers.
Sources load(Sources sources);

// Says whether a file or folder of this name is hidden, or is what a desktop or an editor leaves
// behind, such as __MACOSX or main.c~.
bool is_leftover(const std::string& name);

// The text of a source in UTF-8, if it was saved with a byte-order mark, and otherwise as it is.
std::string source_text(const File& file);

}  // namespace joink::judge
