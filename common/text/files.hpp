// Whole files and temporary folders on a POSIX host.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace joink {

// The exact bytes. More than `limit` is an Error.
std::string read_file(const std::filesystem::path& path, std::size_t limit = std::size_t{1} << 30U);

// Readers see the old file or the whole new one, and a failure leaves the old one. A link is
// followed, and a device or pipe is written in place.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

// A new private folder, removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();  // Under $TMPDIR.
  explicit TemporaryFolder(const std::filesystem::path& parent);
  TemporaryFolder(TemporaryFolder&& other) noexcept;
  TemporaryFolder& operator=(TemporaryFolder&& other) noexcept;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace joink
