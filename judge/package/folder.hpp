// The files of a package, whether it came as a folder or as a zip. Paths are relative to the
// package's root, and messages name them as the user would.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "common/text/files.hpp"
#include "common/text/yaml.hpp"

namespace joink::judge {

class PackageFolder {
 public:
  // For each name, whether it is a folder. Names that start with a dot are left out.
  using Listing = std::map<std::string, bool>;

  // A zip is unpacked, for as long as a copy of this lives. It may wrap the package in one folder.
  explicit PackageFolder(const std::filesystem::path& folder_or_zip);

  const std::string& name() const { return name_; }  // As it was given.
  std::filesystem::path path(const std::string& relative) const { return root_ / relative; }
  Location place(const std::string& relative) const;

  Listing list(const std::string& relative) const;  // Empty if there is no such folder.
  std::optional<std::string> small_file(const std::string& relative) const;

 private:
  std::string name_;
  std::filesystem::path root_;
  std::shared_ptr<TemporaryFolder> unpacked_;
};

}  // namespace joink::judge
