// Keeps compiled programs and their results by content, in one file for each. An entry appears
// whole or not at all, and carries a checksum, so judges can share a cache without locks. Nothing
// here can fail: a damaged entry is a miss, and a cache that cannot be written stays empty.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

// Joins the files into one string. Different sets give different strings.
std::string pack(const FileSet& files);
FileSet unpack(std::string_view packed);

class Cache {
 public:
  static constexpr std::uintmax_t default_capacity = std::uintmax_t{512} << 20U;

  // Without a folder, it holds nothing.
  explicit Cache(const std::optional<std::filesystem::path>& folder,
                 std::uintmax_t capacity = default_capacity);

  // This one holds nothing either, and removes from the folder each entry that it is asked for. So
  // no older result is left to contradict one that is made afresh.
  static Cache forgetting(const std::optional<std::filesystem::path>& folder) {
    return {folder, Forgetting()};
  }

  bool keeps() const { return !folder_.empty(); }

  std::optional<FileSet> find(const std::string& key) const;

  // Over the capacity, the entries that have gone unused the longest make room.
  void store(const std::string& key, const FileSet& files) const;

  // A large file is kept as it is, so that a sandbox can show it. Both return where it lies.
  std::optional<std::filesystem::path> find_large(const std::string& name) const;
  std::optional<std::filesystem::path> store_large(const std::string& name, const Data& data) const;

 private:
  struct Forgetting {};
  Cache(const std::optional<std::filesystem::path>& folder, Forgetting /*tag*/);

  void trim() const;

  std::filesystem::path folder_;
  std::filesystem::path folder_to_clear_;
  std::uintmax_t capacity_ = 0;
  mutable std::atomic<std::uintmax_t> stored_since_trim_ = 0;
};

}  // namespace joink::judge
