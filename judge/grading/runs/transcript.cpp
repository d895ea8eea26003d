#include "judge/grading/runs/transcript.hpp"

#include <array>
#include <csignal>

namespace joink::judge {
namespace {

constexpr std::string_view between_passes = "---\n";

void end_line(std::string& text) {
  if (!text.empty() && text.back() != '\n') text += '\n';
}

}  // namespace

Pipe Transcript::tapped_pipe(char mark) {
  Pipe before = make_pipe();
  Pipe after = make_pipe();
  relays_.emplace_back([this, mark](Descriptor from, Descriptor to) { relay(mark, from, to); },
                       std::move(before.reader), std::move(after.writer));
  return {std::move(after.reader), std::move(before.writer)};
}

void Transcript::end_pass() {
  relays_.clear();
  end_line(text_);
  text_ += between_passes;
}

std::string Transcript::text() const {
  std::string text = text_;
  if (text.ends_with(between_passes)) text.resize(text.size() - between_passes.size());
  if (!is_cut_) return text;
  std::string start = text.substr(0, kept_at_each_end_);
  end_line(start);
  if (has_broken_off()) return start + "...\n";
  return start + "...\n" + text.substr(text.find('\n', kept_at_each_end_) + 1);
}

void Transcript::relay(char mark, const Descriptor& from, const Descriptor& to) {
  // The reader may go at any time, and that must end only this thread.
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  std::array<char, pipe_capacity> buffer;
  for (ssize_t count = 0; (count = read(from.get(), buffer.data(), buffer.size())) > 0;) {
    record(mark, std::string_view(buffer.data(), count));
    if (has_broken_off() || write(to.get(), buffer.data(), count) != count) return;
  }
}

void Transcript::record(char mark, std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(last_mark_, mark) != mark) {
    end_line(text_);
    ++turns_;
  }
  for (const char byte : bytes) {
    if (text_.empty() || text_.back() == '\n') text_ += mark;
    text_ += byte;
  }
  if (text_.size() <= 2 * kept_at_each_end_) return;
  text_.erase(kept_at_each_end_, text_.size() - 2 * kept_at_each_end_);
  is_cut_ = true;
}

}  // namespace joink::judge
