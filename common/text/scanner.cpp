#include "common/text/scanner.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink {

Scanner::Scanner(Source source) : input_(decode(std::move(source))), window_(padding) {}

void Scanner::refill(std::size_t wanted) {
  constexpr std::size_t largest_block = 2 * max_peek;
  while (!drained_ && end_ - begin_ < std::min(wanted, max_peek)) {
    std::memmove(window_.data(), window_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
    window_.resize(std::max(window_.size(), end_ + block_ + padding));
    const std::size_t count = input_.source.read(window_.data() + end_, block_);
    end_ += count;
    drained_ = count < block_;
    block_ = std::min(4 * block_, largest_block);
  }
}

void Scanner::skip_space() {
  for (std::string_view next = peek(2); !next.empty() && is_space(next[0]); next = peek(2)) {
    if (next[0] == '\n' || (next[0] == '\r' && next != "\r\n")) {
      skip_lines(1, 1);
    } else {
      skip_in_line(1);
    }
  }
}

std::optional<Line> Scanner::next_line() {
  for (const std::size_t reach : {std::size_t{256}, max_peek}) {
    const std::string_view ahead = peek(reach);
    if (ahead.empty()) return std::nullopt;
    const std::size_t length =
        std::find_if(ahead.begin(), ahead.end(), [](char c) { return c == '\n' || c == '\r'; }) -
        ahead.begin();
    // Both bytes of a CR LF must be in view.
    if (ahead.size() == reach && length + 2 > reach) continue;

    const std::string_view rest = ahead.substr(length, 2);
    Line line{ahead.substr(0, length), line_, LineEnd::None};
    if (rest.empty()) {
      skip_in_line(length);
      return line;
    }
    line.end = rest[0] == '\n' ? LineEnd::Lf : rest == "\r\n" ? LineEnd::CrLf : LineEnd::Cr;
    skip_lines(length + (line.end == LineEnd::CrLf ? 2 : 1), 1);
    return line;
  }
  throw InputError(location(), "the line is longer than " + std::to_string(max_peek - 2) +
                                   " bytes; it starts " + quote(peek(32), 16));
}

}  // namespace joink
