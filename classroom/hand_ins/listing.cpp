#include "classroom/hand_ins/listing.hpp"

#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <set>

#include "classroom/students/labels.hpp"
#include "classroom/students/spelling.hpp"
#include "common/text/error.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "judge/package/files/zip.hpp"
#include "judge/program/source/sources.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

constexpr const char* link_fault = "it is a link, and links are not followed";

// A name with a course system's label is kept, since it tells of a student.
bool is_clutter_name(const fs::path& name) {
  static const std::set<std::string> made_by_tools = {"__pycache__",  "venv",       "site-packages",
                                                      "node_modules", "CMakeFiles", "obj"};
  if (name == ".." || (name.string().ends_with('~') && course_label(name))) return false;
  return is_leftover(name) || made_by_tools.contains(name) || name.stem() == "tempCodeRunnerFile";
}

fs::path folder_of_clutter(const fs::path& path) {
  fs::path folder;
  for (auto part = path.begin(); !is_clutter_name(*part); ++part) folder /= *part;
  return folder / "";
}

std::string access_fault(int error) {
  return "it cannot be read: " + std::generic_category().message(error);
}

HandedFile describe_file(const fs::path& file, const std::string& path) {
  struct stat status{};
  if (lstat(file.c_str(), &status) != 0) return {.path = path, .fault = access_fault(errno)};
  if (S_ISDIR(status.st_mode)) return {.path = path + "/"};
  if (S_ISLNK(status.st_mode)) return {.path = path, .fault = link_fault};
  if (!S_ISREG(status.st_mode)) return {.path = path, .fault = "it is not an ordinary file"};
  if (access(file.c_str(), R_OK) != 0) return {.path = path, .fault = access_fault(errno)};
  const auto size = static_cast<std::uint64_t>(status.st_size);
  return {.path = path,
          .size = size,
          .dates = {status.st_mtime},
          .executable = (status.st_mode & S_IXUSR) != 0,
          .read = [file, size] { return read_file(file, size); }};
}

std::error_code add_files_below(const fs::path& folder, const std::string& path, Listing& files) {
  std::error_code failure;
  for (const fs::path& file : fs::directory_iterator(folder, failure)) {
    if (is_clutter(file.filename())) continue;
    HandedFile entry = describe_file(file, path + composed(file.filename().string()));
    if (entry.is_folder()) {
      const std::error_code inner = add_files_below(file, entry.path, files);
      if (inner) entry.fault = access_fault(inner.value());
    }
    files.push_back(std::move(entry));
  }
  return failure;
}

// A zip that is opened from memory needs its bytes for as long as it is open.
struct OpenZip {
  std::string bytes;
  std::unique_ptr<zip_t, void (*)(zip_t*)> handle{nullptr, zip_discard};
};

std::string read_member(zip_t* zip, zip_uint64_t index, std::uint64_t size) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip, index, 0),
                                                               zip_fclose);
  if (!file) throw Error(zip_strerror(zip));
  // Asking for a byte too many makes the library check the sum, and shows up a false size.
  std::string bytes(size + 1, '\0');
  std::uint64_t filled = 0;
  while (const zip_int64_t count = zip_fread(file.get(), &bytes[filled], bytes.size() - filled)) {
    if (count < 0) throw Error(zip_file_strerror(file.get()));
    filled += count;
    if (filled > size) throw Error("the zip gives a false size for it");
  }
  bytes.resize(filled);
  return bytes;
}

HandedFile describe_member(const std::shared_ptr<OpenZip>& zip, zip_uint64_t index) {
  zip_t* const handle = zip->handle.get();
  zip_stat_t status;
  if (zip_stat_index(handle, index, 0, &status) != 0) throw Error(zip_strerror(handle));
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(handle, index, 0, &system, &attributes);
  const mode_t mode = system == ZIP_OPSYS_UNIX ? attributes >> 16U : 0;
  HandedFile file{.path = member_path(status.name),
                  .size = status.size,
                  .dates = {status.mtime},
                  .executable = (mode & S_IXUSR) != 0,
                  .read = [zip, index, size = status.size] {
                    return read_member(zip->handle.get(), index, size);
                  }};
  const std::string raw_path = zip_get_name(handle, index, ZIP_FL_ENC_RAW);
  if (raw_path != status.name) file.raw_path = raw_path;
  if (status.encryption_method != ZIP_EM_NONE) file.fault = "it needs a password";
  if (S_ISLNK(mode)) file.fault = link_fault;
  if (!stays_inside(file.path)) file.fault = "its path leads out of the archive";
  return file;
}

template <class MakeSource>
Listing list_zip(const std::shared_ptr<OpenZip>& zip, MakeSource make_source) {
  zip_error_t error;
  zip_error_init(&error);
  zip_source_t* const source = make_source(&error);
  if (source != nullptr) zip->handle.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
  const std::string cause = zip_error_strerror(&error);
  zip_error_fini(&error);
  if (!zip->handle) {
    zip_source_free(source);
    throw Error(cause);
  }
  const zip_int64_t count = zip_get_num_entries(zip->handle.get(), 0);
  if (count > ZipLimits().entries) {
    throw Error("it has more than " + count_of(ZipLimits().entries, "file"));
  }
  Listing files;
  std::set<std::string> folders;
  for (zip_int64_t index = 0; index < count; ++index) {
    HandedFile file = describe_member(zip, index);
    // A zip need not list its folders, and one that holds only clutter is still somebody's.
    if (is_clutter(file.path)) {
      file = {.path = folder_of_clutter(file.path),
              .raw_path = is_clutter(file.raw_path) ? folder_of_clutter(file.raw_path) : ""};
    }
    if (file.path.empty() || (file.is_folder() && !folders.insert(file.path).second)) continue;
    files.push_back(std::move(file));
  }
  return files;
}

}  // namespace

std::string HandedFile::extension() const { return to_lower(fs::path(path).extension().string()); }

Listing list_folder(const fs::path& folder) {
  Listing files;
  if (const std::error_code failure = add_files_below(folder, "", files)) {
    throw Error(failure.message());
  }
  return files;
}

Listing list_zip_file(const fs::path& zip) {
  return list_zip(std::make_shared<OpenZip>(), [&](zip_error_t* error) {
    return zip_source_file_create(zip.c_str(), 0, -1, error);
  });
}

Listing list_zip_bytes(std::string bytes) {
  const auto zip = std::make_shared<OpenZip>();
  zip->bytes = std::move(bytes);
  return list_zip(zip, [&](zip_error_t* error) {
    return zip_source_buffer_create(zip->bytes.data(), zip->bytes.size(), 0, error);
  });
}

std::string member_path(const std::string& name) {
  std::string path = composed(name);
  std::ranges::replace(path, '\\', '/');
  return fs::path(path).relative_path().lexically_normal();
}

bool is_clutter(const fs::path& path) { return std::ranges::any_of(path, is_clutter_name); }

}  // namespace joink::judge
