// The record of which files a build made, and of the steps that it took. A build replaces or
// deletes only a file whose present contents stand in it, and repeats no step that does.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace joink::recipe {

inline constexpr const char* build_record_file = ".joink-build";

struct BuildRecord {
  // The keys are the extensions of the files that a step gave.
  using Hashes = std::map<std::string, std::string>;

  // The built-in problem keeps the hashes of the setter's files that its tests come from, by path,
  // and one hash of all else that its last finished build read.
  std::map<std::string, std::string> sources;
  std::string recipe;
  // The keys are paths. While a build is under way, a path has both its old and its new hash.
  std::map<std::string, std::set<std::string>> files;
  // A step is one run of a generator, the validators or a solution. Its key is a hash of all that
  // the run depends on.
  std::map<std::string, Hashes> steps;

  // A problem set that was never built has an empty record.
  static BuildRecord load(const std::filesystem::path& root);
  void save(const std::filesystem::path& root) const;

  bool made(const std::string& path, const std::string& hash) const;
  bool operator==(const BuildRecord&) const = default;
};

}  // namespace joink::recipe
