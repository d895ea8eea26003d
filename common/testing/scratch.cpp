#include "common/testing/scratch.hpp"

#include "common/text/output.hpp"

namespace joink::testing {

std::string Scratch::path(const std::string& relative) const {
  return relative.empty() ? folder_.path() : folder_.path() / relative;
}

std::string Scratch::write(const std::string& relative, std::string_view bytes) const {
  const std::filesystem::path file = path(relative);
  std::filesystem::create_directories(file.parent_path());
  write_file(file, bytes);
  return file;
}

std::string Scratch::read(const std::string& relative) const { return read_file(path(relative)); }

}  // namespace joink::testing
