// What a program is made from: one file, a folder of files, or bytes that a caller holds.
#pragma once

#include <filesystem>
#include <string>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

struct Sources {
  std::filesystem::path path;  // Read only if `files` is empty.
  FileSet files;
  std::string language;  // By its id. If empty, the extensions decide.
  std::string entry;     // The file or class to start. If empty, the obvious one.
  bool scripts = false;  // It may bring `build` and `run` scripts, as a package's validators do.
};

// Fills in `files`. A single file becomes the entry, and brings the headers that it includes from
// its own folder or below; nothing else of that folder can reach the compiler.
Sources load(Sources sources);

}  // namespace joink::judge
