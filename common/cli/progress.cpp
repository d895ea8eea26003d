#include "common/cli/progress.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "common/text/words.hpp"

namespace joink::cli {
namespace {

constexpr std::chrono::milliseconds redraw_interval{80};
constexpr std::string_view erase_line = "\r\x1b[K";

// No character takes more columns than bytes, so a line that fits in bytes does not wrap.
std::string cut(std::string text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && is_continuation(text[bytes])) --bytes;
  text.resize(bytes);
  return text;
}

}  // namespace

void Progress::show(std::string_view text) {
  if (!terminal_.interactive) return;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (drawn_ && now < next_draw_) return;
  next_draw_ = now + redraw_interval;
  drawn_ = true;
  const std::size_t room = std::max<std::size_t>(terminal_.width, 2) - 1;
  print_message(std::string(erase_line) + cut(escape(text), room));
}

void Progress::show(std::size_t done, std::size_t total, std::string_view text) {
  if (terminal_.interactive) show(fmt::format("{} {}", progress_bar(done, total), text));
}

void Progress::clear() noexcept {
  const std::scoped_lock lock(mutex_);
  if (drawn_) print_message(erase_line);
  drawn_ = false;
}

std::string progress_bar(std::size_t done, std::size_t total) {
  const std::size_t percent = done >= total ? 100 : 100 * done / total;
  return fmt::format("[{:-<20}] {:3}%", std::string(percent / 5, '#'), percent);
}

}  // namespace joink::cli
