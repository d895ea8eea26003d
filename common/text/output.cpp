#include "common/text/output.hpp"

#include <cstdio>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"

namespace joink {
namespace {

bool put(std::string_view bytes, std::FILE* file) {
  return bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
}

}  // namespace

void print(std::string_view text) {
  if (!put(text, stdout)) throw_system_error("cannot write to standard output");
}

void flush_output() {
  if (std::fflush(stdout) != 0) throw_system_error("cannot write to standard output");
  if (std::ferror(stdout) != 0) throw Error("cannot write to standard output");
}

void print_message(std::string_view text) noexcept {
  std::fflush(stdout);
  put(text, stderr);
}

void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) {
    print_message("warning: " + escape_lines(warning) + "\n");
  }
}

void write_file(const std::string& path, std::string_view bytes) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) throw_system_error("cannot write " + escape(path));
  const bool written = put(bytes, file);
  if (std::fclose(file) != 0 || !written) throw_system_error("cannot write " + escape(path));
}

}  // namespace joink
