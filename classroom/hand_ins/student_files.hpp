// Holds all that one student handed in, with the archives opened, and reads it within the limits of
// limits.hpp. A file that cannot be read is set aside with the reason, and costs nothing else.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "classroom/hand_ins/limits.hpp"
#include "classroom/hand_ins/listing.hpp"
#include "judge/program/host/host.hpp"

namespace joink::judge {

class StudentFiles {
 public:
  StudentFiles(const Host& host, Listing handed);

  // These are in the order of their paths. An archive counts as a folder, as in "work.zip/sol.py".
  const Listing& all() const { return files_; }

  // Takes one of all(), and returns null if it cannot be read.
  const std::string* bytes_of(const HandedFile& file);

  // Each is a sentence that names a file, and says why it could not be read.
  const std::vector<std::string>& faults() const { return faults_; }
  bool has_failed(const HandedFile& file) const;

 private:
  void add(HandedFile file, int depth);
  Listing members_of(const HandedFile& archive, int depth);
  void add_fault(const HandedFile& file, const std::string& cause);

  const Host& host_;
  Listing files_;
  std::map<const HandedFile*, std::optional<std::string>> read_;
  std::vector<std::string> faults_;
  int conversions_ = 0;
  std::size_t room_for_files_ = hand_in_limits::files;
  std::size_t room_for_archives_ = hand_in_limits::archive_bytes;
  std::size_t room_for_sources_ = hand_in_limits::source_bytes;
};

// This counts the folders to climb, and then those to descend.
using FolderDistance = std::pair<std::ptrdiff_t, std::ptrdiff_t>;

FolderDistance distance_between(const HandedFile& from, const HandedFile& to);

// Compares the dates, and where those are equal the names, so that "v10" is newer than "v9".
bool is_newer(const HandedFile& one, const HandedFile& other);

}  // namespace joink::judge
