#include "judge/package/files/zip.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <vector>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

struct ZipEntry {
  zip_uint64_t index = 0;
  std::string name;
  std::uint64_t size = 0;
  mode_t mode = 0;
};

class Archive {
 public:
  explicit Archive(const fs::path& path) : where_{path.string()} {
    int code = 0;
    zip_.reset(zip_open(path.c_str(), ZIP_RDONLY, &code));
    if (zip_) return;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    fail("expected a folder or a zip: " + cause);
  }

  // All entries are checked before the first byte is written.
  std::vector<ZipEntry> entries(const ZipLimits& limits) const {
    const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
    if (count > limits.entries) fail(fmt::format("it has more than {} entries", limits.entries));
    std::vector<ZipEntry> all;
    std::uint64_t room = limits.bytes;
    for (zip_int64_t index = 0; index < count; ++index) {
      const ZipEntry& entry = all.emplace_back(describe(index));
      check(entry, limits);
      if (entry.size > room) fail("it unpacks to more than " + size_text(limits.bytes));
      room -= entry.size;
    }
    return all;
  }

  void extract(const ZipEntry& entry, const fs::path& target) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(zip_.get(), entry.index, 0), zip_fclose);
    if (!file) fail(entry, zip_strerror(zip_.get()));
    std::ofstream out(target, std::ios::binary);
    std::uint64_t total = 0;
    while (const zip_int64_t count = zip_fread(file.get(), buffer_.data(), buffer_.size())) {
      cli::throw_if_interrupted();
      if (count < 0) fail(entry, zip_file_strerror(file.get()));
      total += count;
      if (total > entry.size) fail(entry, "it is larger than the zip says");
      if (!out.write(buffer_.data(), count)) break;
    }
    out.close();
    if (!out) throw_system_error("cannot unpack " + quote(entry.name, 200));
    if ((entry.mode & S_IXUSR) != 0) fs::permissions(target, fs::perms::owner_all);
  }

  [[noreturn]] void fail(const ZipEntry& entry, const std::string& cause) const {
    fail(quote(entry.name, 200) + ": " + cause);
  }

 private:
  ZipEntry describe(zip_uint64_t index) const {
    zip_stat_t status;
    if (zip_stat_index(zip_.get(), index, 0, &status) != 0) fail(zip_strerror(zip_.get()));
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip_.get(), index, 0, &system, &attributes);
    ZipEntry entry{index, status.name, status.size,
                   system == ZIP_OPSYS_UNIX ? attributes >> 16U : 0};
    std::ranges::replace(entry.name, '\\', '/');  // Some Windows tools write backslashes.
    return entry;
  }

  void check(const ZipEntry& entry, const ZipLimits& limits) const {
    if (!stays_inside(entry.name)) fail(entry, "the name leads out of the package");
    if (std::ranges::count(entry.name, '/') > limits.depth) {
      fail(entry, fmt::format("it is more than {} folders deep", limits.depth));
    }
    if (S_ISLNK(entry.mode)) fail(entry, "links are not supported in a zip; store the file itself");
  }

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(where_, cause); }

  Location where_;
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip_{nullptr, zip_discard};
  std::vector<char> buffer_ = std::vector<char>(64 * 1024);
};

}  // namespace

void unzip(const fs::path& zip, const fs::path& folder, const ZipLimits& limits) {
  Archive archive(zip);
  for (const ZipEntry& entry : archive.entries(limits)) {
    const fs::path target = folder / entry.name;
    std::error_code failure;
    fs::create_directories(target.parent_path(), failure);
    if (failure) archive.fail(entry, failure.message());
    if (!target.has_filename()) continue;
    if (fs::exists(target, failure)) archive.fail(entry, "the zip holds it twice");
    archive.extract(entry, target);
  }
}

}  // namespace joink::judge
