#include "common/text/source.hpp"

#include <array>
#include <cstdio>
#include <memory>
#include <string_view>
#include <utility>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink {
namespace {

// Moves the front of `text` to `buffer`, and returns the count.
std::size_t move_front(std::string& text, char* buffer, std::size_t size) {
  const std::size_t count = text.copy(buffer, size);
  text.erase(0, count);
  return count;
}

void append_utf8(std::string& text, char32_t code) {
  const unsigned tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<unsigned, 4> leads = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(leads[tail] | code >> (6 * tail));
  for (unsigned i = tail; i > 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i - 6) & 63U));
}

// Broken units become U+FFFD, so whoever reads the text reports them where they stand.
class Utf16Reader {
 public:
  Utf16Reader(Source source, bool big_endian)
      : source_(std::move(source)), high_byte_(big_endian ? 0 : 1) {}

  std::size_t operator()(char* buffer, std::size_t size) {
    while (ready_.size() < size && !ended_) decode_block();
    return move_front(ready_, buffer, size);
  }

 private:
  static constexpr char32_t replacement = 0xFFFD;

  void decode_block() {
    std::array<char, 4096> block{};
    const std::size_t count = source_.read(block.data(), block.size());
    for (std::size_t i = 0; i + 1 < count; i += 2) {
      add_unit(static_cast<unsigned char>(block[i + high_byte_]) * 256U +
               static_cast<unsigned char>(block[i + 1 - high_byte_]));
    }
    ended_ = count < block.size();
    if (ended_ && (count % 2 == 1 || first_half_ != 0)) append_utf8(ready_, replacement);
  }

  void add_unit(char32_t unit) {
    const char32_t first = std::exchange(first_half_, 0);
    const bool is_second_half = unit >= 0xDC00 && unit <= 0xDFFF;
    if (first != 0 && is_second_half) {
      append_utf8(ready_, 0x10000 + ((first - 0xD800) << 10U) + (unit - 0xDC00));
      return;
    }
    if (first != 0) append_utf8(ready_, replacement);
    if (unit >= 0xD800 && unit <= 0xDBFF) {
      first_half_ = unit;
    } else {
      append_utf8(ready_, is_second_half ? replacement : unit);
    }
  }

  Source source_;
  std::size_t high_byte_;
  std::string ready_;
  char32_t first_half_ = 0;  // Of a surrogate pair.
  bool ended_ = false;
};

}  // namespace

Source open_source(const std::string& path) {
  const bool is_stdin = path == "-";
  const std::string name = is_stdin ? "<stdin>" : path;
  const auto close = [is_stdin](std::FILE* stream) {
    if (stream != nullptr && !is_stdin) std::fclose(stream);
  };
  // NOLINTNEXTLINE(clang-analyzer-unix.Stream): the pointer closes it.
  const std::shared_ptr<std::FILE> file(is_stdin ? stdin : std::fopen(path.c_str(), "rb"), close);
  if (!file) throw_system_error("cannot open " + escape(name));
  // Callers bring large buffers, so a second one would only add a copy.
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  return {name, [file, name](char* buffer, std::size_t size) {
            const std::size_t count = std::fread(buffer, 1, size, file.get());
            if (std::ferror(file.get()) != 0) throw_system_error("cannot read " + escape(name));
            return count;
          }};
}

Source text_source(std::string text, std::string name) {
  return {std::move(name), [bytes = std::move(text), offset = std::size_t{0}](
                               char* buffer, std::size_t size) mutable {
            const std::size_t count = bytes.copy(buffer, size, offset);
            offset += count;
            return count;
          }};
}

DecodedSource decode(Source source) {
  std::string head(2, '\0');
  head.resize(source.read(head.data(), head.size()));
  const std::string name = source.name;
  if (head == "\xFF\xFE" || head == "\xFE\xFF") {
    return {{name, Utf16Reader(std::move(source), head == "\xFE\xFF")}, Encoding::Utf16};
  }
  if (char third = 0; head == "\xEF\xBB" && source.read(&third, 1) == 1) {
    if (third == '\xBF') return {std::move(source), Encoding::Utf8WithBom};
    head += third;
  }
  auto read = [head, rest = std::move(source.read)](char* buffer, std::size_t size) mutable {
    const std::size_t count = move_front(head, buffer, size);
    return count + rest(buffer + count, size - count);
  };
  return {{name, std::move(read)}, Encoding::Plain};
}

std::string read_all(const Source& source, std::size_t limit, std::size_t known_size) {
  const auto bound = [&](std::size_t size) {
    if (size <= limit) return;
    throw InputError({source.name}, "the file is larger than the limit of " + size_text(limit));
  };
  bound(known_size);
  std::string text;
  text.reserve(known_size);
  std::array<char, 16384> block;
  for (std::size_t count = block.size(); count == block.size();) {
    count = source.read(block.data(), block.size());
    bound(text.size() + count);
    text.append(block.data(), count);
  }
  return text;
}

}  // namespace joink
