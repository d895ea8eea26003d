#include "judge/program/cache/cache.hpp"

#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <tuple>
#include <vector>

#include <fmt/format.h>

#include "common/text/error.hpp"
#include "common/text/files.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// A change to the format of entries needs a new name for this folder.
constexpr const char* format_folder = "programs-1";

// A field is its length, a colon and its bytes.
void put_field(std::string& packed, std::string_view field) {
  packed.append(std::to_string(field.size())).append(":").append(field);
}

std::string_view take_field(std::string_view& packed) {
  std::size_t size = 0;
  const char* const colon = std::from_chars(packed.data(), packed.data() + packed.size(), size).ptr;
  const std::size_t start = colon - packed.data() + 1;
  const std::string_view field = packed.substr(start, size);
  packed.remove_prefix(start + field.size());
  return field;
}

}  // namespace

std::string pack(const FileSet& files) {
  std::string packed;
  for (const auto& [name, file] : files) {
    put_field(packed, name);
    put_field(packed, file.executable ? "x" : "");
    put_field(packed, file.bytes);
  }
  return packed;
}

FileSet unpack(std::string_view packed) {
  FileSet files;
  while (!packed.empty()) {
    File& file = files[std::string(take_field(packed))];
    file.executable = take_field(packed) == "x";
    file.bytes = take_field(packed);
  }
  return files;
}

// The count starts full, so that each judge trims at its first store.
Cache::Cache(const std::optional<fs::path>& folder, std::uintmax_t capacity)
    : folder_(folder ? *folder / format_folder : ""),
      capacity_(capacity),
      stored_since_trim_(capacity) {}

Cache::Cache(const std::optional<fs::path>& folder, Forgetting /*tag*/)
    : folder_to_clear_(folder ? *folder / format_folder : "") {}

// An entry is its key, the hash of the rest, and the packed files.
std::optional<FileSet> Cache::find(const std::string& key) const try {
  if (!folder_to_clear_.empty()) fs::remove(folder_to_clear_ / key);
  if (folder_.empty() || !fs::is_regular_file(folder_ / key)) return std::nullopt;
  const std::string entry = read_file(folder_ / key, 2 * max_file_set_bytes);
  const std::string_view packed = std::string_view(entry).substr(key.size() + hash("").size());
  if (!entry.starts_with(key + hash(packed))) return std::nullopt;
  std::error_code read_only;
  fs::last_write_time(folder_ / key, fs::file_time_type::clock::now(), read_only);
  return unpack(packed);
} catch (const std::exception&) {
  return std::nullopt;
}

void Cache::store(const std::string& key, const FileSet& files) const try {
  if (folder_.empty()) return;
  // Entries hold other people's solutions.
  if (fs::create_directories(folder_)) fs::permissions(folder_, fs::perms::owner_all);
  const std::string packed = pack(files);
  replace_file(folder_ / key, key + hash(packed) + packed);
  stored_since_trim_ += packed.size();
  if (stored_since_trim_ >= capacity_ / 16) trim();
} catch (const std::runtime_error&) {
  return;  // The program is compiled again next time.
}

// An ordinary entry beside the file holds its checksum.
std::optional<fs::path> Cache::find_large(const std::string& name) const try {
  const fs::path path = folder_ / name;
  const std::optional<FileSet> entry = find(hash(name));
  if (!entry || !entry->contains(hash(Data::of_file(path)))) return std::nullopt;
  std::error_code read_only;
  fs::last_write_time(path, fs::file_time_type::clock::now(), read_only);
  return fs::canonical(path);
} catch (const std::runtime_error&) {
  return std::nullopt;
}

std::optional<fs::path> Cache::store_large(const std::string& name, const Data& data) const try {
  if (folder_.empty()) return std::nullopt;
  store(hash(name), {{hash(data), {}}});
  const std::string draft = fmt::format("{}.{}", name, gettid());
  try {
    write_one_file(folder_, draft, data);
  } catch (const std::runtime_error&) {
    fs::remove(folder_ / draft);
    throw;
  }
  fs::rename(folder_ / draft, folder_ / name);
  stored_since_trim_ += data.size();
  if (stored_since_trim_ >= capacity_ / 16) trim();
  return fs::canonical(folder_ / name);
} catch (const std::runtime_error&) {
  return std::nullopt;
}

void Cache::trim() const {
  stored_since_trim_ = 0;
  std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> entries;
  std::error_code gone;  // Another judge may be trimming too.
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const fs::file_time_type used = entry.last_write_time(gone);
    const std::uintmax_t size = entry.file_size(gone);
    if (!gone) entries.emplace_back(used, size, entry.path());
  }
  std::ranges::sort(entries, std::greater());
  std::uintmax_t total = 0;
  for (const auto& [used, size, path] : entries) {
    total += size;
    if (total > capacity_) fs::remove(path, gone);
  }
}

}  // namespace joink::judge
