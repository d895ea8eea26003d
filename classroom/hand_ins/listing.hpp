// Lists the files of a folder or a zip in one form. Nothing is unpacked to disk, and a file is read
// only when it is wanted, so a video or a zip bomb beside a program costs nothing. No link is
// followed, since a student's could lead to the answers or to another student's work.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace joink::judge {

struct HandedFile {
  std::string path;           // A folder's path ends in a slash.
  std::string original_path;  // The student used this one. Canvas renames a file that comes twice.
  std::string raw_path;       // A zip's member has this if `path` is only a guess at its encoding.
  std::uint64_t size = 0;
  // Of two files, the newer one has the greater list. An archive's date comes before its member's.
  std::vector<std::int64_t> dates;
  bool executable = false;
  std::string fault;  // If the file cannot be read, this says why, as in "it is a link".
  std::function<std::string()> read;  // It gives at most `size` bytes, or throws Error.

  bool is_folder() const { return path.ends_with('/'); }
  std::string name() const { return path.substr(path.rfind('/') + 1); }
  std::string top() const { return path.substr(0, path.find('/')); }
  std::string extension() const;  // It is in lower case, and has its dot.
};

using Listing = std::vector<HandedFile>;

// All three leave out clutter, and throw Error only if there is no listing at all.
Listing list_folder(const std::filesystem::path& folder);
Listing list_zip_file(const std::filesystem::path& zip);
Listing list_zip_bytes(std::string bytes);

// Some Windows tools write backslashes, and some others start a name with a slash or with "./".
std::string member_path(const std::string& name);

// Says whether the path is, or lies in, something that a desktop, an editor or a build tool made.
bool is_clutter(const std::filesystem::path& path);

}  // namespace joink::judge
