#include "judge/sandbox/file_set.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"

namespace joink::judge {
namespace fs = std::filesystem;

File read_one_file(const fs::path& path, std::size_t limit) {
  return {
      .bytes = read_file(path, limit),
      .executable = (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none};
}

FileSet read_file_set(const fs::path& folder, Links links) {
  FileSet files;
  std::size_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if ((links == Links::Ignore && entry.is_symlink()) || !entry.is_regular_file()) continue;
    bytes += entry.file_size();
    if (bytes > max_file_set_bytes || files.size() == max_file_set_files) {
      throw TooManyFiles(fmt::format("a program can have at most {} files, of {} MiB in all",
                                     max_file_set_files, max_file_set_bytes >> 20U));
    }
    files[entry.path().lexically_relative(folder)] = read_one_file(entry.path());
  }
  return files;
}

void make_folders(const fs::path& folder, const fs::path& relative) {
  fs::path path = folder;
  for (const fs::path& part : relative) {
    path /= part;
    if (!part.empty() && fs::create_directory(path)) fs::permissions(path, fs::perms::all);
  }
}

void write_one_file(const fs::path& folder, const std::string& name, const Data& data,
                    bool executable) {
  make_folders(folder, fs::path(name).parent_path());
  const Descriptor file(
      open((folder / name).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (!file || fchmod(file.get(), executable ? 0777 : 0666) != 0) {
    throw_system_error("cannot write " + quote(name) + " to a temporary folder");
  }
  data.write_to(file);
}

void write_file_set(const fs::path& folder, const FileSet& files) {
  for (const auto& [name, file] : files) {
    write_one_file(folder, name, Data(file.bytes), file.executable);
  }
}

}  // namespace joink::judge
