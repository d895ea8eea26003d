// A stream of bytes from a file, standard input or memory, and the decoding of the ways in which
// editors and shells save text. Memory use does not depend on the length of the stream.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace joink {

struct Source {
  std::string name;  // For messages.
  // Fills the buffer, short only at the end, and returns the count. A failed read throws Error.
  std::function<std::size_t(char* buffer, std::size_t size)> read;
};

// "-" is standard input.
Source open_source(const std::string& path);

Source text_source(std::string text, std::string name = "<text>");

enum class Encoding { Plain, Utf8WithBom, Utf16 };

struct DecodedSource {
  Source source;      // UTF-8, without a byte-order mark.
  Encoding encoding;  // How it was saved.
};

// Goes by the byte-order mark. Without one, the bytes pass unchanged.
DecodedSource decode(Source source);

// All that is left of `source`. More than `limit` bytes is an Error, which comes before any reading
// if `known_size` tells of it.
std::string read_all(const Source& source, std::size_t limit, std::size_t known_size = 0);

}  // namespace joink
