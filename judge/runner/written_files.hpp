// Measures the files that a program makes or changes in the current folder, at any depth.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>

namespace joink::judge {

class WrittenFiles {
 public:
  // Takes note of the files that are there before the program starts.
  WrittenFiles();

  // Adds up the whole sizes of the files that are new or changed.
  std::int64_t bytes() const;

 private:
  std::set<ino_t> given_;
};

// Measures all that is in the file system of the current folder, even in files without a name.
std::int64_t bytes_in_scratch();

}  // namespace joink::judge
