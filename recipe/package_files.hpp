// Lists and reads the files of a package in a folder.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/text/files.hpp"

namespace joink::recipe {

inline constexpr const char* statement_file = "statement/problem.en.md";

// The files at any depth under `folder` in the problem set, by their paths from its root. Names
// that start with a dot are left out. Empty if there is no such folder.
std::vector<std::string> files_under(const std::filesystem::path& root, const std::string& folder);

// Those files, with their contents.
FileContents read_files_under(const std::filesystem::path& root, const std::string& folder);

// Notices an edit of a package's files, even one that was undone, without reading them.
class PackageStamps {
 public:
  explicit PackageStamps(const std::filesystem::path& root);

  // Returns a file that has changed, come or gone since this was made.
  std::optional<std::filesystem::path> changed_file() const;

 private:
  std::filesystem::path root_;
  std::map<std::filesystem::path, std::string> stamps_;
};

}  // namespace joink::recipe
