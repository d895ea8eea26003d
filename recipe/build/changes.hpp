// Compares what a build has made with what the package holds.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "recipe/build/content_store.hpp"

namespace joink::recipe {

struct BuiltFile {
  Content content;
  std::filesystem::path link;  // If it is not empty, the file is a link that leads to the content.

  std::string hash() const { return link.empty() ? content.hash : hash_of_link(link); }
};

// The keys are paths from the package's root.
using BuiltFiles = std::map<std::string, BuiltFile>;

struct Changes {
  std::vector<std::string> written;
  std::vector<std::string> removed;
  std::vector<std::string> lost_inputs;  // These are removed, and do not stay under another name.

  bool empty() const { return written.empty() && removed.empty(); }
};

// Throws an Error that names the files in the way: those that no build made, or that were edited
// since. One that already holds what the build would make is not in the way. `sources` names the
// files that the setter should edit instead.
Changes find_changes(const std::filesystem::path& root, const BuildRecord& earlier,
                     const ContentStore& store, const BuiltFiles& built,
                     const std::string& sources);

}  // namespace joink::recipe
