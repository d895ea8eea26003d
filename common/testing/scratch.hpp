// A folder for the files of one test.
#pragma once

#include <string>
#include <string_view>

#include "common/text/files.hpp"

namespace joink::testing {

class Scratch {
 public:
  std::string path(const std::string& relative = "") const;

  // Makes the folders on the way, and returns the full path.
  std::string write(const std::string& relative, std::string_view bytes) const;
  std::string read(const std::string& relative) const;

 private:
  TemporaryFolder folder_;
};

}  // namespace joink::testing
