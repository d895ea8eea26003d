#include "judge/package/folder.hpp"

#include "judge/package/zip.hpp"

namespace joink::judge {
namespace fs = std::filesystem;

PackageFolder::PackageFolder(const fs::path& folder_or_zip)
    : name_(folder_or_zip), root_(folder_or_zip) {
  if (fs::is_directory(root_)) return;
  if (!fs::exists(root_)) throw InputError({name_}, "there is no such package");
  unpacked_ = std::make_shared<TemporaryFolder>();
  root_ = unpacked_->path();
  unzip(folder_or_zip, root_);
  Listing top = list("");
  top.erase("__MACOSX");
  if (top.size() == 1 && top.begin()->second) root_ /= top.begin()->first;
}

Location PackageFolder::place(const std::string& relative) const {
  return {fs::path(name_) / relative};
}

PackageFolder::Listing PackageFolder::list(const std::string& relative) const {
  Listing listing;
  if (!fs::is_directory(path(relative))) return listing;
  for (const fs::directory_entry& entry : fs::directory_iterator(path(relative))) {
    std::string name = entry.path().filename();
    std::error_code broken_link;
    if (!name.starts_with('.')) listing[std::move(name)] = entry.is_directory(broken_link);
  }
  return listing;
}

std::optional<std::string> PackageFolder::small_file(const std::string& relative) const {
  if (!fs::is_regular_file(path(relative))) return std::nullopt;
  return read_file(path(relative), Yaml::max_bytes);
}

}  // namespace joink::judge
