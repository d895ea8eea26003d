#include "judge/runner/written_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <array>
#include <filesystem>

#include "judge/runner/limits.hpp"
#include "judge/runner/system.hpp"

namespace joink::judge {
namespace {

template <class Visit>
void for_each_file(Visit visit) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(".")) {
    struct stat file = {};
    if (lstat(entry.path().c_str(), &file) == 0 && S_ISREG(file.st_mode)) visit(entry.path(), file);
  }
}

}  // namespace

// The files are dated 1970, since the clock may not tick between the judge's write and the
// program's.
WrittenFiles::WrittenFiles() {
  for_each_file([&](const std::filesystem::path& path, const struct stat& file) {
    constexpr std::array<timespec, 2> long_ago{};
    utimensat(AT_FDCWD, path.c_str(), long_ago.data(), 0);
    given_.insert(file.st_ino);
  });
}

std::int64_t WrittenFiles::bytes() const try {
  std::int64_t total = 0;
  for_each_file([&](const std::filesystem::path&, const struct stat& file) {
    if (file.st_mtime != 0 || !given_.contains(file.st_ino)) total += file.st_size;
  });
  return total;
} catch (const std::filesystem::filesystem_error&) {
  return 2 * max_output_mib * mebibyte;  // Folders that are too deep to read could hide any amount.
}

std::int64_t bytes_in_scratch() {
  struct statfs usage = {};
  checked(statfs(".", &usage), "measure the scratch folder");
  return static_cast<std::int64_t>(usage.f_blocks - usage.f_bfree) * usage.f_bsize;
}

}  // namespace joink::judge
