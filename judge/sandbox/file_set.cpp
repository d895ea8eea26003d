#include "judge/sandbox/file_set.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

void require_room_in_set(std::size_t files, std::size_t bytes) {
  if (files <= max_file_set_files && bytes <= max_file_set_bytes) return;
  throw TooManyFiles(fmt::format("a program can have at most {} files, of {} MiB in all",
                                 max_file_set_files, max_file_set_bytes >> 20U));
}

// Returns the name to which each link leads, as far as its text tells.
std::map<std::string, std::string> links_in(const fs::path& folder, const fs::path& seen_as) {
  std::map<std::string, std::string> links;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink()) continue;
    const fs::path name = entry.path().lexically_relative(folder);
    const fs::path target = seen_as / name.parent_path() / fs::read_symlink(entry.path());
    links[name] = target.lexically_normal().lexically_relative(seen_as);
  }
  return links;
}

}  // namespace

File read_one_file(const fs::path& path, std::size_t limit) {
  return {
      .bytes = read_file(path, limit),
      .executable = (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none};
}

FileSet read_file_set(const fs::path& folder, Links links, const EntryFilter& is_wanted) {
  FileSet files;
  std::size_t bytes = 0;
  const auto options = links == Links::Follow ? fs::directory_options::follow_directory_symlink
                                              : fs::directory_options::none;
  for (fs::recursive_directory_iterator walk(folder, options), end; walk != end; ++walk) {
    const fs::directory_entry& entry = *walk;
    if (is_wanted && !is_wanted(entry)) {
      walk.disable_recursion_pending();
      continue;
    }
    if ((links == Links::Ignore && entry.is_symlink()) || !entry.is_regular_file()) continue;
    bytes += entry.file_size();
    require_room_in_set(files.size() + 1, bytes);
    files[entry.path().lexically_relative(folder)] = read_one_file(entry.path());
  }
  return files;
}

FileSet read_sandboxed_files(const fs::path& folder, const fs::path& seen_as) {
  FileSet files = read_file_set(folder, Links::Ignore);
  std::size_t bytes = 0;
  for (const auto& [name, file] : files) bytes += file.bytes.size();
  const std::map<std::string, std::string> links = links_in(folder, seen_as);
  for (auto [name, target] : links) {
    for (int hop = 0; hop < 8 && links.contains(target); ++hop) target = links.at(target);
    if (!files.contains(target)) continue;
    bytes += files[target].bytes.size();
    require_room_in_set(files.size() + 1, bytes);
    files[name] = files[target];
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
  Descriptor file(open((folder / name).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (!file || fchmod(file.get(), executable ? 0777 : 0666) != 0) {
    throw_system_error("cannot write " + quote(name) + " to a temporary folder");
  }
  data.write_to(file);
  if (!executable) return;
  // No file can be run while it is open for writing, and a child that another thread is starting
  // holds it so until its own exec. The lock goes only with the last such copy of the descriptor.
  flock(file.get(), LOCK_EX);
  file = Descriptor(open((folder / name).c_str(), O_RDONLY | O_CLOEXEC));
  flock(file.get(), LOCK_SH);
}

void write_file_set(const fs::path& folder, const FileSet& files) {
  for (const auto& [name, file] : files) {
    write_one_file(folder, name, Data(file.bytes), file.executable);
  }
}

}  // namespace joink::judge
