// The patterns of submissions.yaml and --test: `*` within one name, and {one,other}. A pattern
// that matches a folder matches all below it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common/text/error.hpp"

namespace joink::judge {

class Glob {
 public:
  static constexpr std::size_t max_length = 1000;
  static constexpr std::size_t max_alternatives = 256;

  // Throws InputError at `where` for a pattern that is malformed or past the limits.
  Glob(std::string pattern, const Location& where);

  const std::string& text() const { return text_; }
  bool matches(const std::string& path) const;
  bool matches_exactly(const std::string& path) const;  // A folder above does not count here.

 private:
  std::string text_;
  std::vector<std::string> alternatives_;  // Each is a pattern for fnmatch.
};

}  // namespace joink::judge
