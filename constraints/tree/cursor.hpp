// A place in an input that is held whole, or that streams through a window.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>

namespace joink::constraints {

class Cursor {
 public:
  // Returns a window that starts with the bytes of `kept`, and is longer unless the input has
  // ended.
  using Refill = std::function<std::string_view(std::string_view kept)>;

  // All three count from 0.
  struct Mark {
    std::size_t offset = 0;
    std::size_t line = 0;
    std::size_t line_offset = 0;
  };

  explicit Cursor(std::string_view input) : window_(input) {}
  explicit Cursor(const Refill& refill) : refill_(&refill) {}

  const Mark& mark() const { return mark_; }

  // The byte that stands so far ahead, unless the input ends before it.
  std::optional<char> peek(std::size_t ahead = 0) {
    while (mark_.offset + ahead >= start_ + window_.size()) {
      if (!read_more()) return std::nullopt;
    }
    return window_[mark_.offset + ahead - start_];
  }

  // The bytes from here up to the next line feed or `stop`. They last until the cursor next looks.
  std::string_view up_to(char stop) {
    std::size_t length = 0;
    do {
      const std::string_view rest = window_.substr(mark_.offset - start_);
      while (length < rest.size() && rest[length] != stop && rest[length] != '\n') ++length;
      if (length < rest.size()) return rest.substr(0, length);
    } while (read_more());
    return window_.substr(mark_.offset - start_);
  }

  std::string_view in_window() const { return window_.substr(mark_.offset - start_); }
  void skip(std::size_t bytes) { mark_.offset += bytes; }
  void next_line() { mark_ = {mark_.offset + 1, mark_.line + 1, mark_.offset + 1}; }

  // Calls `look`, which may move on, and then comes back here.
  template <class Look>
  auto looking_ahead(Look look) {
    const Mark here = mark_;
    const std::optional<std::size_t> outer = std::exchange(held_, held_.value_or(here.offset));
    const auto result = look();
    held_ = outer;
    mark_ = here;
    return result;
  }

 private:
  bool read_more() {
    if (refill_ == nullptr) return false;
    const std::size_t first = held_.value_or(mark_.offset);
    const std::string_view kept = window_.substr(first - start_);
    start_ = first;
    window_ = (*refill_)(kept);
    return window_.size() > kept.size();
  }

  std::string_view window_;
  std::size_t start_ = 0;  // The window begins at this offset.
  const Refill* refill_ = nullptr;
  std::optional<std::size_t> held_;  // The window must keep everything from this offset on.
  Mark mark_;
};

}  // namespace joink::constraints
