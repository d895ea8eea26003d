#include "judge/program/host/libraries.hpp"

#include <glob.h>

#include <algorithm>
#include <set>
#include <span>

#include "common/text/words.hpp"
#include "judge/program/cache/digest.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

void add_tree(const fs::path& root, std::vector<std::string>& files) {
  files.push_back(root);
  std::error_code unreadable;
  constexpr auto options = fs::directory_options::follow_directory_symlink |
                           fs::directory_options::skip_permission_denied;
  std::set<fs::path> linked;
  for (fs::recursive_directory_iterator walk(root, options, unreadable), end; walk != end;
       walk.increment(unreadable)) {
    files.push_back(walk->path());
    if (walk->is_symlink(unreadable) &&
        !linked.insert(canonical(walk->path(), unreadable)).second) {
      walk.disable_recursion_pending();
    }
  }
}

std::set<std::string_view> names_in(const FileSet& sources) {
  const auto is_in_name = [](char c) { return is_alphanumeric(c) || c == '_'; };
  std::set<std::string_view> names;
  for (const auto& [name, file] : sources) {
    if (file.bytes.find('\0') != std::string::npos) continue;
    for (auto at = file.bytes.begin(); at != file.bytes.end();) {
      const auto start = std::find_if(at, file.bytes.end(), is_in_name);
      at = std::find_if_not(start, file.bytes.end(), is_in_name);
      names.emplace(start, at);
    }
  }
  return names;
}

}  // namespace

std::string stamp_of(const std::vector<std::string>& files) {
  Digest digest;
  for (const std::string& file : files) digest.add(std::pair(file, change_stamp(file)));
  return digest.finish();
}

std::vector<fs::path> paths_matching(const std::string& pattern) {
  std::vector<fs::path> paths;
  glob_t found{};
  if (glob(pattern.c_str(), GLOB_TILDE, nullptr, &found) != 0) return paths;
  for (const char* path : std::span(found.gl_pathv, found.gl_pathc)) {
    if (std::error_code broken; fs::exists(path, broken)) {
      paths.push_back(fs::absolute(path).lexically_normal());
    }
  }
  globfree(&found);
  return paths;
}

Libraries::Libraries(const std::vector<std::string>& patterns, const fs::path& prefix,
                     const std::vector<fs::path>& exposed) {
  // The first two change with any of the system's packages and shared libraries.
  files_ = {"/var/lib/dpkg/status", "/etc/ld.so.cache"};
  for (const fs::path& root : std::set<fs::path>{"/usr", "/usr/local", prefix}) {
    for (const std::string& pattern : patterns) {
      for (fs::path& path : paths_matching(root / pattern)) {
        files_.push_back(path);
        // A pattern such as "include" matches a folder of modules, and not a module.
        if (pattern.ends_with('*')) modules_.push_back(std::move(path));
      }
    }
  }
  for (const fs::path& path : exposed) add_tree(path, files_);
  stamp_ = stamp_of(files_);
}

std::pair<std::string, std::vector<std::string>> Libraries::used_by(const FileSet& sources) const {
  const std::set<std::string_view> names = names_in(sources);
  std::vector<std::string> files;
  for (const fs::path& module : modules_) {
    if (names.contains(module.filename().native())) add_tree(module, files);
  }
  const std::string stamp = stamp_ + stamp_of(files);
  files.insert(files.end(), files_.begin(), files_.end());
  return {stamp, std::move(files)};
}

}  // namespace joink::judge
