// Notices when something changes that a program can load from the host: a header, a library or an
// installed module. Reading all of those would take far longer than judging, so this goes by
// stamps. A file's stamp holds the time of its last change, which every write moves and nobody can
// set back.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

// Returns one stamp for the files, of which any may be missing.
std::string stamp_of(const std::vector<std::string>& files);

// Returns the paths that match a shell's pattern.
std::vector<std::filesystem::path> paths_matching(const std::string& pattern);

class Libraries {
 public:
  Libraries() = default;

  // `patterns` match what is installed below /usr, /usr/local and `prefix`. Any file in one of the
  // `exposed` folders counts.
  Libraries(const std::vector<std::string>& patterns, const std::filesystem::path& prefix,
            const std::vector<std::filesystem::path>& exposed);

  // This changes when anything is installed, upgraded or removed.
  const std::string& stamp() const { return stamp_; }

  // Returns a stamp that also changes with an edit deep inside a module whose name the sources
  // hold, and the files that it covers.
  std::pair<std::string, std::vector<std::string>> used_by(const FileSet& sources) const;

 private:
  std::vector<std::filesystem::path> modules_;
  std::vector<std::string> files_;
  std::string stamp_;
};

}  // namespace joink::judge
