#include "common/text/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <random>
#include <utility>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "common/text/source.hpp"

namespace joink {
namespace fs = std::filesystem;
namespace {

// Writes a file that must not exist yet. On failure, errno says why.
bool write_new_file(const fs::path& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) return false;
  while (!bytes.empty()) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) break;
    if (count > 0) bytes.remove_prefix(count);
  }
  return close(file) == 0 && bytes.empty();
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  return read_all(open_source(path == "-" ? "./-" : path.string()), limit);
}

void replace_file(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    write_file(path.string(), bytes);
    return;
  }
  const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() / (".joink-" + std::to_string(getpid()) + "-" +
                                                 std::to_string(std::random_device()()));
  if (write_new_file(draft, bytes)) {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (rename(draft.c_str(), target.c_str()) == 0) return;
  }
  const int cause = errno;
  fs::remove(draft, ignored);
  errno = cause;
  throw_system_error("cannot write " + escape(path.string()));
}

TemporaryFolder::TemporaryFolder() : TemporaryFolder(fs::temp_directory_path()) {}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string pattern = (fs::absolute(parent) / ".joink-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw_system_error("cannot make a temporary folder in " + escape(parent.string()));
  }
  path_ = pattern;
}

TemporaryFolder::TemporaryFolder(TemporaryFolder&& other) noexcept
    : path_(std::exchange(other.path_, {})) {}

TemporaryFolder& TemporaryFolder::operator=(TemporaryFolder&& other) noexcept {
  path_.swap(other.path_);
  return *this;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

}  // namespace joink
