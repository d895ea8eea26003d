// Reads text through a window of bounded size, and knows the line and column it has reached.
// Encodings are decoded on the way in; LF, CR LF and a lone CR each end a line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/text/error.hpp"
#include "common/text/source.hpp"

namespace joink {

enum class LineEnd { Lf, CrLf, Cr, None };

struct Line {
  std::string_view text;  // Without its end. Valid until the scanner is next used.
  std::int64_t number;
  LineEnd end;
};

class Scanner {
 public:
  static constexpr std::size_t max_peek = 65536;  // A line is shorter than this.
  static constexpr std::size_t padding = 64;      // Readable bytes after any view of the window.

  explicit Scanner(Source source);

  Encoding encoding() const { return input_.encoding; }
  std::int64_t line() const { return line_; }
  std::int64_t column() const { return column_; }
  Location location() const { return location(line_, column_); }
  Location location(std::int64_t line, std::int64_t column) const {
    return {input_.source.name, line, column};
  }

  // The next `count` bytes, or fewer where the text ends or `count` is over max_peek.
  std::string_view peek(std::size_t count) {
    if (end_ - begin_ < count) refill(count);
    return std::string_view(window_.data() + begin_, end_ - begin_).substr(0, count);
  }

  // Passes over bytes just peeked at, which are `lines` whole lines or a part of one.
  void skip_lines(std::size_t count, std::int64_t lines) {
    begin_ += count;
    line_ += lines;
    column_ = 1;
  }
  void skip_in_line(std::size_t count) {
    begin_ += count;
    column_ += static_cast<std::int64_t>(count);
  }

  // Passes over any amount of white space, line ends included.
  void skip_space();

  // The rest of the current line, or nothing at the end. Too long a line is an InputError.
  std::optional<Line> next_line();

 private:
  void refill(std::size_t wanted);

  DecodedSource input_;
  std::vector<char> window_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t block_ = 2048;  // For the next read. It grows, so that a short text costs little.
  bool drained_ = false;
  std::int64_t line_ = 1;
  std::int64_t column_ = 1;
};

}  // namespace joink
