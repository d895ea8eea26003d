#include "recipe/package_files.hpp"

#include <algorithm>

#include "judge/package/files/folder.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/source/sources.hpp"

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

// Exports may be written into the package's folder meanwhile.
PackageStamps::PackageStamps(const fs::path& root) : root_(root) {
  constexpr auto options = fs::directory_options::follow_directory_symlink |
                           fs::directory_options::skip_permission_denied;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator walk(root, options, unreadable), end; walk != end;
       walk.increment(unreadable)) {
    const fs::path& path = walk->path();
    if (judge::is_leftover(path.filename()) && path.filename() != ".timelimit") {
      walk.disable_recursion_pending();
    } else if (walk->is_regular_file(unreadable) &&
               (path.extension() != ".zip" || judge::is_package_file(absolute(path)))) {
      stamps_[path] = judge::change_stamp(path);
    }
  }
}

// A new file outside the package's parts, such as a log, cannot have been read.
std::optional<fs::path> PackageStamps::changed_file() const {
  for (const auto& [path, stamp] : stamps_) {
    if (judge::change_stamp(path) != stamp) return path;
  }
  for (const auto& [path, stamp] : PackageStamps(root_).stamps_) {
    if (!stamps_.contains(path) && judge::is_package_file(absolute(path))) return path;
  }
  return std::nullopt;
}

}  // namespace joink::recipe
