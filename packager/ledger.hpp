// The record of which files a build made. A build replaces or deletes only a file whose present
// contents stand in it.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace joink::packager {

struct Ledger {
  std::string recipe;  // The recipe_hash of the last build that finished; empty if it did not.
  // Hashes by path. While a build is under way, a path has both its old and its new one.
  std::map<std::string, std::set<std::string>> files;

  // Empty if the problem set has none.
  static Ledger load(const std::filesystem::path& root);
  void save(const std::filesystem::path& root) const;

  bool made(const std::string& path, std::string_view bytes) const;
  void add(const std::string& path, std::string_view bytes);
};

}  // namespace joink::packager
