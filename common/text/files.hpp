// Whole files and temporary folders on a POSIX host.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace joink {

// The exact bytes. More than `limit` is an Error.
std::string read_file(const std::filesystem::path& path, std::size_t limit = std::size_t{1} << 30U);

// As UTF-8 without a byte-order mark, however it was saved.
std::string read_text(const std::filesystem::path& path, std::size_t limit);

// Readers see the old file or the whole new one, and a failure leaves the old one. A link is
// followed, and a device or pipe is written in place.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

// Throws now what replace_file would throw after long work, as far as that can be told.
void require_writable(const std::filesystem::path& path);

// By relative path.
using FileContents = std::map<std::string, std::string>;

// Makes folders as needed, and replaces each file whole.
void write_files(const FileContents& files, const std::filesystem::path& folder);

// The same for files that are new, except for the one named `last`. That is written only after the
// others, and if any cannot be written, the new ones are removed again.
void write_all_or_none(const FileContents& files, const std::filesystem::path& folder,
                       const std::string& last);

// Whether `path` is `folder` or lies below it, going by the names alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

// Whether `path` is relative, and cannot climb out of the folder that it is taken from.
bool stays_inside(const std::filesystem::path& path);

// Waits until no other joink is changing the folder, and keeps them out while it lives.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

// Whether the name is of the kind that replace_file and TemporaryFolder give to what they make.
bool is_draft(const std::filesystem::path& path);

// $TMPDIR, or else /tmp.
std::filesystem::path temporary_root();

// A new private folder, removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();  // Under temporary_root.
  explicit TemporaryFolder(const std::filesystem::path& parent, const std::string& label = "");
  TemporaryFolder(TemporaryFolder&& other) noexcept;
  TemporaryFolder& operator=(TemporaryFolder&& other) noexcept;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// A temporary folder beside a large file that is being written. It clears away those in `parent`
// that were left by a process that was killed.
class DraftFolder {
 public:
  explicit DraftFolder(const std::filesystem::path& parent);
  const std::filesystem::path& path() const { return folder_->path(); }

 private:
  std::optional<FolderLock> in_use_;
  std::optional<TemporaryFolder> folder_;
};

}  // namespace joink
