// Holds a small tree of files in memory. Sources and compiled programs travel in this form, so a
// sandbox never shares a folder with the host, and an interrupted judge leaves none behind.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "common/text/error.hpp"
#include "judge/sandbox/data.hpp"

namespace joink::judge {

struct File {
  std::string bytes;
  bool executable = false;

  bool operator==(const File&) const = default;
};

// The keys are relative paths.
using FileSet = std::map<std::string, File>;

inline constexpr std::size_t max_file_set_bytes = std::size_t{128} << 20U;
inline constexpr std::size_t max_file_set_files = 2000;

// A program has more files, or more bytes in all, than the limits above allow.
class TooManyFiles : public Error {
 public:
  using Error::Error;
};

enum class Links { Follow, Ignore };

File read_one_file(const std::filesystem::path& path, std::size_t limit = max_file_set_bytes);

using EntryFilter = std::function<bool(const std::filesystem::directory_entry&)>;

// Both functions read the regular files at any depth, and throw TooManyFiles past the limits above.
// A file or folder that the filter refuses is left out.
FileSet read_file_set(const std::filesystem::path& folder, Links links,
                      const EntryFilter& is_wanted = {});

// A program wrote this folder, and knew it by the path `seen_as`. A link to another file in the
// folder becomes a copy of that file, and any other link is left out.
FileSet read_sandboxed_files(const std::filesystem::path& folder,
                             const std::filesystem::path& seen_as);

// These three let anybody read and write what they make, since `folder` decides who gets in.
void make_folders(const std::filesystem::path& folder, const std::filesystem::path& relative);
void write_one_file(const std::filesystem::path& folder, const std::string& name, const Data& data,
                    bool executable = false);
void write_file_set(const std::filesystem::path& folder, const FileSet& files);

}  // namespace joink::judge
