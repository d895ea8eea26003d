// The files of a package, whether it came as a folder or as a zip. Paths are relative to the
// package's root, and messages name them as the user would.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "common/text/files.hpp"
#include "judge/package/files/links.hpp"
#include "judge/package/files/values.hpp"

namespace joink::judge {

class PackageFolder {
 public:
  // This tells for each name whether it is a folder.
  using Listing = std::map<std::string, bool>;

  // A zip stays unpacked for as long as a copy of this lives. The package may be in a folder of it.
  // Throws InputError if a link leads further than links.hpp allows.
  explicit PackageFolder(const std::filesystem::path& folder_or_zip);

  const std::string& name() const { return name_; }  // This is the path as the user gave it.
  std::filesystem::path path(const std::string& relative) const;
  const OutsideLinks& outside_links() const { return outside_links_; }
  Location place(const std::string& relative) const;

  // Lists a folder, which need not exist, without the names that start with a dot.
  Listing list(const std::string& relative) const;

  // Lists only the names that the format allows, and warns of others that look as if they mattered.
  Listing members(const std::string& relative, Warnings& warnings) const;

  // A folder or a file of settings behind such a link would otherwise count as absent in silence.
  void warn_if_broken_link(const std::string& relative, Warnings& warnings) const;

  // Warns of forbidden names and broken links, at any depth of a folder that is used whole.
  void check_names_below(const std::string& relative, Warnings& warnings) const;

  std::optional<std::string> small_file(const std::string& relative) const;

 private:
  std::string name_;
  std::filesystem::path root_;
  std::shared_ptr<TemporaryFolder> unpacked_;
  OutsideLinks outside_links_;
};

// Tells whether the folder has the file by which one of the formats marks a package.
bool is_package_folder(const std::filesystem::path& folder);

// Tells whether this whole path lies where a package of some format keeps its parts. The user's
// reports and exports, at the package's root or in a folder of their own, do not.
bool is_package_file(const std::filesystem::path& file);

inline constexpr const char* name_is_not_allowed =
    "it is ignored, since a name in a package may hold only a-z, A-Z, 0-9, '_', '.' and '-', and "
    "may not start with the last two";

// The format treats a file as absent unless it allows each name in its path.
bool is_allowed_path(const std::filesystem::path& path);

}  // namespace joink::judge
