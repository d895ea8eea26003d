#include "judge/sandbox/data.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "judge/process/memory_file.hpp"

namespace joink::judge {
namespace {

// Text has no control characters but blanks, escapes, and the mark with which DOS ends a file.
bool is_binary(const Data& data) {
  const auto is_control = [](unsigned char c) {
    return c < ' ' && (c < '\t' || c > '\r') && c != '\x1A' && c != '\x1B';
  };
  for (std::size_t at = 0; at < data.size(); at += Data::block_size) {
    if (std::ranges::any_of(data.read(at, Data::block_size), is_control)) return true;
  }
  return false;
}

}  // namespace

Data::Data(std::string bytes)
    : bytes_(std::make_shared<const std::string>(std::move(bytes))), size_(bytes_->size()) {}

Data Data::of_file(Descriptor file) {
  struct stat status = {};
  if (fstat(file.get(), &status) != 0) throw_system_error("cannot measure a file");
  const auto size = static_cast<std::size_t>(status.st_size);
  // Reading a small file once costs less than keeping it open.
  if (size <= block_size) return Data(read_at(file, 0, size));
  Data data;
  data.file_ = std::make_shared<const Descriptor>(std::move(file));
  data.size_ = size;
  return data;
}

Data Data::of_file(const std::filesystem::path& path) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw_system_error("cannot open " + escape(path.string()));
  return of_file(std::move(file));
}

std::optional<std::filesystem::path> Data::shareable_file() const {
  if (!file_) return std::nullopt;
  std::error_code failure;
  const std::filesystem::path name = std::filesystem::read_symlink(file_->path(), failure);
  struct stat status = {};
  if (!equivalent(name, file_->path(), failure) || fstat(file_->get(), &status) != 0) return {};
  // Programs run as the judge's own user, unless that is root.
  const bool is_own = geteuid() != 0 && status.st_uid == geteuid();
  return is_own || (status.st_mode & S_IROTH) != 0 ? std::optional(name) : std::nullopt;
}

std::string Data::read(std::size_t offset, std::size_t count) const {
  if (offset >= size_) return "";
  count = std::min(count, size_ - offset);
  return file_ ? read_at(*file_, offset, count) : bytes_->substr(offset, count);
}

std::string Data::tail(std::size_t count) const {
  return read(size_ - std::min(size_, count), count);
}

bool Data::contains(std::string_view text) const {
  for (std::size_t at = 0; at < size_; at += block_size) {
    if (read(at, block_size + text.size()).find(text) != std::string::npos) return true;
  }
  return false;
}

bool Data::operator==(const Data& other) const {
  if (size_ != other.size_) return false;
  for (std::size_t at = 0; at < size_; at += block_size) {
    if (read(at, block_size) != other.read(at, block_size)) return false;
  }
  return true;
}

void Data::write_to(const Descriptor& file) const {
  if (bytes_) {
    write_all(file, *bytes_);
    return;
  }
  for (std::size_t at = 0; at < size_; at += block_size) write_all(file, read(at, block_size));
}

Data with_line_feeds(const Data& data) {
  if (!data.contains("\r\n") || is_binary(data)) return data;
  Descriptor file = data.size() > Data::large_size ? empty_large_file() : empty_memory_file();
  for (std::size_t at = 0; at < data.size(); at += Data::block_size) {
    const std::string block = data.read(at, Data::block_size + 1);
    std::string clean;
    for (std::size_t i = 0; i < std::min(block.size(), Data::block_size); ++i) {
      if (block[i] != '\r' || block[i + 1] != '\n') clean += block[i];
    }
    write_all(file, clean);
  }
  return Data::of_file(std::move(file));
}

}  // namespace joink::judge
