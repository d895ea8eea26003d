// The record of which files a build made. A build replaces or deletes only a file whose present
// contents stand in it.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace joink::packager {

inline constexpr const char* build_record_file = ".joink-build";

struct BuildRecord {
  std::string
      recipe;  // A hash of all that the last build read. It is empty if that build did not finish.
  // Hashes by path. While a build is under way, a path has both its old and its new one.
  std::map<std::string, std::set<std::string>> files;

  // A problem set that was never built has an empty record.
  static BuildRecord load(const std::filesystem::path& root);
  void save(const std::filesystem::path& root) const;

  bool made(const std::string& path, std::string_view bytes) const;
  void add(const std::string& path, std::string_view bytes);
};

}  // namespace joink::packager
