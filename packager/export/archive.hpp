// The files of an export, and the zip that they become. A file is opened only while it is written,
// and is read a block at a time.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "judge/sandbox/file_set.hpp"

namespace joink::packager {

class Archive {
 public:
  using Open = std::function<judge::Data()>;

  // Each of these throws Error if the name is taken, so that no file can replace another.
  void add(const std::string& name, Open open, bool executable = false);
  void add_text(const std::string& name, std::string bytes);
  void add_copy(const std::string& name, const std::filesystem::path& file);

  // `folder` ends with a slash. A file that is there already with the same bytes is no clash.
  void add_files(const std::string& folder, const judge::FileSet& files);

  // Says whether there is a file or a folder of this name.
  bool has(const std::string& name) const;
  bool empty() const { return entries_.empty(); }

  // The zip's bytes depend on nothing but the files' names and contents. Each folder has an entry.
  void write_zip(const std::filesystem::path& path) const;

 private:
  struct Entry {
    Open open;
    bool executable = false;
  };

  std::map<std::string, Entry> entries_;
};

}  // namespace joink::packager
