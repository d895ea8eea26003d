// Holds an input or an output of a program, as bytes in memory or as an open file. A large one
// stays in its file, and is copied and compared a block at a time. Copies share their contents.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "judge/process/descriptor.hpp"

namespace joink::judge {

class Data {
 public:
  static constexpr std::size_t block_size = 64 * 1024;
  static constexpr std::size_t large_size = 16 * 1024 * 1024;  // More is not kept in memory.

  Data() = default;
  explicit Data(std::string bytes);

  // The file must be a regular one, and must not change afterwards.
  static Data of_file(Descriptor file);
  static Data of_file(const std::filesystem::path& path);

  std::size_t size() const { return size_; }

  // Returns the file that holds the data, if it has a name and a program in a sandbox may read it.
  std::optional<std::filesystem::path> shareable_file() const;

  // Each of these gives fewer bytes where the data ends sooner.
  std::string read(std::size_t offset, std::size_t count) const;
  std::string head(std::size_t count) const { return read(0, count); }
  std::string tail(std::size_t count) const;
  std::string bytes() const { return head(size_); }

  bool contains(std::string_view text) const;
  bool operator==(const Data& other) const;

  // Appends the data to an open file.
  void write_to(const Descriptor& file) const;

 private:
  std::shared_ptr<const std::string> bytes_;
  std::shared_ptr<const Descriptor> file_;
  std::size_t size_ = 0;
};

// The keys are relative paths.
using DataFiles = std::map<std::string, Data>;

// Returns the same text with LF in the place of each CR LF. Binary data stays as it is.
Data with_line_feeds(const Data& data);

}  // namespace joink::judge
