#include "packager/export/archive.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <deque>
#include <memory>
#include <set>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// On tests' numbers, the usual level of 6 takes five times as long, and saves only 6%.
constexpr zip_uint32_t compression_level = 2;

// Feeds one file to libzip, which asks for the sizes first and for the contents only as it writes.
class ZipSource {
 public:
  ZipSource(const Archive::Open& open, std::exception_ptr& failure)
      : open_(open), failure_(failure) {}

  // No exception may pass through libzip, so it is kept for the caller.
  static zip_int64_t answer(void* self, void* buffer, zip_uint64_t length,
                            zip_source_cmd_t command) {
    auto& source = *static_cast<ZipSource*>(self);
    try {
      return source.obey(command, buffer, length);
    } catch (...) {
      source.failure_ = std::current_exception();
      return -1;
    }
  }

 private:
  zip_int64_t obey(zip_source_cmd_t command, void* buffer, zip_uint64_t length) {
    cli::throw_if_interrupted();
    switch (command) {
      case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
      case ZIP_SOURCE_STAT: return describe(*static_cast<zip_stat_t*>(buffer));
      case ZIP_SOURCE_READ: return read(static_cast<char*>(buffer), length);
      case ZIP_SOURCE_ERROR: return -1;
      default:
        data_ = command == ZIP_SOURCE_OPEN ? open_() : judge::Data();
        offset_ = 0;
        return 0;
    }
  }

  zip_int64_t describe(zip_stat_t& status) {
    if (!size_) size_ = open_().size();
    status.size = *size_;
    status.valid = ZIP_STAT_SIZE;
    return sizeof status;
  }

  zip_int64_t read(char* buffer, std::size_t length) {
    const std::string block = data_.read(offset_, length);
    offset_ += block.size();
    return std::ranges::copy(block, buffer).out - buffer;
  }

  const Archive::Open& open_;
  std::exception_ptr& failure_;
  std::optional<std::size_t> size_;
  judge::Data data_;
  std::size_t offset_ = 0;
};

bool stamp(zip_t* zip, zip_int64_t index, zip_uint32_t mode) {
  constexpr zip_uint16_t first_of_january_1980 = 1U << 5U | 1U;  // The earliest date in a zip.
  return index >= 0 && zip_file_set_dostime(zip, index, 0, first_of_january_1980, 0) == 0 &&
         zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16U) == 0;
}

bool add_to_zip(zip_t* zip, const std::string& name, ZipSource& content, bool executable) {
  zip_source_t* const source = zip_source_function(zip, ZipSource::answer, &content);
  if (source == nullptr) return false;
  const zip_int64_t index = zip_file_add(zip, name.c_str(), source, ZIP_FL_ENC_GUESS);
  if (index < 0) zip_source_free(source);
  return stamp(zip, index, S_IFREG | (executable ? 0755U : 0644U)) &&
         zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, compression_level) == 0;
}

}  // namespace

void Archive::add(const std::string& name, Open open, bool executable) {
  if (has(name)) throw Error("two files would both be exported as " + quote(name, 200));
  entries_[name] = {std::move(open), executable};
}

void Archive::add_text(const std::string& name, std::string bytes) {
  add(name, [data = judge::Data(std::move(bytes))] { return data; });
}

void Archive::add_copy(const std::string& name, const fs::path& file) {
  add(name, [file] { return judge::Data::of_file(file); });
}

void Archive::add_files(const std::string& folder, const judge::FileSet& files) {
  for (const auto& [name, file] : files) {
    const judge::Data data(file.bytes);
    const auto earlier = entries_.find(folder + name);
    if (earlier != entries_.end() && earlier->second.open() == data) continue;
    const bool is_script = name == "build" || name == "run" || file.bytes.starts_with("#!");
    add(
        folder + name, [data] { return judge::Data(data); },
        is_script || file.bytes.starts_with("\177ELF"));
  }
}

bool Archive::has(const std::string& name) const {
  const auto inside = entries_.lower_bound(name + "/");
  return entries_.contains(name) ||
         (inside != entries_.end() && inside->first.starts_with(name + "/"));
}

void Archive::write_zip(const fs::path& path) const {
  std::exception_ptr failure;
  std::deque<ZipSource> sources;
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(path.c_str(), ZIP_CREATE, nullptr),
                                               zip_discard);
  if (!zip) throw_system_error("cannot write " + escape(path.string()));
  const auto require = [&](bool succeeded) {
    if (succeeded) return;
    if (failure) std::rethrow_exception(failure);
    throw Error("cannot write " + escape(path.string()) + ": " + zip_strerror(zip.get()));
  };
  std::set<std::string> folders;
  for (const auto& [name, entry] : entries_) {
    for (std::size_t end = 0; (end = name.find('/', end)) != std::string::npos;) {
      const std::string folder = name.substr(0, ++end);
      if (!folders.insert(folder).second) continue;
      require(stamp(zip.get(), zip_dir_add(zip.get(), folder.c_str(), ZIP_FL_ENC_GUESS),
                    S_IFDIR | 0755U));
    }
    require(
        add_to_zip(zip.get(), name, sources.emplace_back(entry.open, failure), entry.executable));
  }
  require(zip_close(zip.get()) == 0);
  [[maybe_unused]] const zip_t* const freed = zip.release();
}

}  // namespace joink::packager
