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

}  // namespace joink::judge
