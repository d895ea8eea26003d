#include "common/text/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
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

constexpr const char* draft_prefix = ".joink-draft-";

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
  std::error_code irregular;
  const std::uintmax_t size = fs::file_size(path, irregular);
  return read_all(open_source(path == "-" ? "./-" : path.string()), limit, irregular ? 0 : size);
}

std::string read_text(const fs::path& path, std::size_t limit) {
  return read_all(decode(open_source(path)).source, limit);
}

void replace_file(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    write_file(path.string(), bytes);
    return;
  }
  const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() / (draft_prefix + std::to_string(getpid()) + "-" +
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

void require_writable(const fs::path& path) {
  std::error_code absent;
  const fs::file_status status = fs::status(path, absent);
  const fs::path place = fs::exists(status) ? path : ("." / path).parent_path() / "";
  errno = fs::is_directory(status) ? EISDIR : ENOENT;
  if (path.empty() || fs::is_directory(status) || access(place.c_str(), W_OK) != 0) {
    throw_system_error("cannot write " + escape(path.string()));
  }
}

void write_files(const FileContents& files, const fs::path& folder) {
  for (const auto& [name, bytes] : files) {
    fs::create_directories((folder / name).parent_path());
    replace_file(folder / name, bytes);
  }
}

void write_all_or_none(const FileContents& files, const fs::path& folder, const std::string& last) {
  FileContents others = files;
  const FileContents::node_type final_file = others.extract(last);
  try {
    write_files(others, folder);
    write_files({{last, final_file.mapped()}}, folder);
  } catch (const std::runtime_error&) {
    std::error_code never_written;
    for (const auto& [name, bytes] : others) fs::remove(folder / name, never_written);
    throw;
  }
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

bool stays_inside(const fs::path& path) {
  return !path.empty() && path.is_relative() &&
         std::ranges::none_of(path, [](const fs::path& part) { return part == ".."; });
}

FolderLock::FolderLock(const fs::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw_system_error("cannot open " + escape(folder.string()));
  flock(descriptor_, LOCK_EX);  // A file system without locks is no reason to stop.
}

FolderLock::~FolderLock() { close(descriptor_); }

bool is_draft(const fs::path& path) { return path.filename().string().starts_with(draft_prefix); }

fs::path temporary_root() {
  const char* const chosen = std::getenv("TMPDIR");
  return fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
}

TemporaryFolder::TemporaryFolder() : TemporaryFolder(temporary_root()) {}

TemporaryFolder::TemporaryFolder(const fs::path& parent, const std::string& label) {
  std::string pattern = (fs::absolute(parent) / (draft_prefix + label + "XXXXXX")).string();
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

// A draft is locked for as long as its maker lives, and the parent while one is made or cleared.
DraftFolder::DraftFolder(const fs::path& parent) {
  const std::string label = "locked-";
  const FolderLock lock(parent);
  for (const fs::path& path : fs::directory_iterator(parent)) {
    if (!path.filename().string().starts_with(draft_prefix + label)) continue;
    const int draft = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (draft < 0) continue;
    std::error_code not_ours;
    if (flock(draft, LOCK_EX | LOCK_NB) == 0) fs::remove_all(path, not_ours);
    close(draft);
  }
  in_use_.emplace(folder_.emplace(parent, label).path());
}

}  // namespace joink
