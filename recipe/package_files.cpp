#include "recipe/package_files.hpp"

#include <algorithm>

namespace joink::recipe {
namespace fs = std::filesystem;

std::vector<std::string> files_under(const fs::path& root, const std::string& folder) {
  std::vector<std::string> names;
  if (!fs::is_directory(root / folder)) return names;
  for (fs::recursive_directory_iterator entry(root / folder,
                                              fs::directory_options::follow_directory_symlink);
       entry != fs::end(entry); ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      names.push_back(entry->path().lexically_relative(root));
    }
  }
  std::ranges::sort(names);
  return names;
}

FileContents read_files_under(const fs::path& root, const std::string& folder) {
  FileContents files;
  for (const std::string& name : files_under(root, folder)) files[name] = read_file(root / name);
  return files;
}

}  // namespace joink::recipe
