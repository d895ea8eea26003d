// One line on standard error that is redrawn in place, and is gone when the work ends. Where that
// stream is no terminal, nothing is written. Any thread may call, as often as it likes.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "common/cli/terminal.hpp"

namespace joink::cli {

// How long work tells of its progress. Called from any thread.
using OnProgress = std::function<void(std::size_t done, std::size_t total, std::string_view what)>;

class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // The text is escaped, and cut to the terminal's width.
  void show(std::string_view text);
  void show(std::size_t done, std::size_t total, std::string_view text);  // After a bar.

  OnProgress as_callback() {
    return [this](auto... parts) { show(parts...); };
  }

  // Takes the line away, so that something else can be printed.
  void clear() noexcept;

 private:
  Terminal terminal_ = terminal_of(Stream::Messages);
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_draw_;
  bool drawn_ = false;
};

// "[#####---------------]  25%".
std::string progress_bar(std::size_t done, std::size_t total);

}  // namespace joink::cli
