// The judge and the runner say these things to each other, over the runner's descriptor 3:
//
//   runner: the path of its root, with <root>/program attached, for the judge to fill
//   then, for each run,
//   runner: "ready", with a new <root>/scratch attached, for the judge to fill and later to read
//   judge:  RunLimits, then each word of the command with a NUL after it; attached are the
//           program's standard input, output and error, and in a conversation a monitor
//   runner: Termination, once every process of the run is gone
//
// A monitor is a socket on which the runner sends an Activity after each sample. The judge closes
// it to say that the deadline has come, and the runner closes it when the run is over.
//
// When the judge's end closes, for whatever reason, the runner kills the program and exits. When
// the runner fails, it says why on its standard error and exits.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "judge/runner/limits.hpp"

namespace joink::judge {

using Clock = std::chrono::steady_clock;

inline constexpr int runner_socket = 3;
inline constexpr int filter_file = 4;

// In the sandbox, programs run as the user "nobody".
inline constexpr unsigned guest_id = 65534;

// This says why the runner ended a program. All but `Overload` are limits that the program passed.
enum class StopReason { None, Time, Deadline, Memory, Output, Tasks, Overload };

// This is how a program has spent its time up to a sample.
struct Activity {
  Clock::time_point sampled;
  Seconds elapsed{};
  Seconds busy{};  // For this long it had a CPU or waited for one.
  Seconds cpu{};
  bool resting = false;  // It has been asleep since the sample before.
  // The last two are measured only in a conversation.
  Seconds paused{};                                // For this long it slept on a timer.
  std::optional<Clock::time_point> blocked_since;  // It has been waiting for the other side.
};

struct Termination {
  int start_error = 0;  // This is the errno, if the program could not be started.
  int exit_status = 0;
  int signal = 0;  // This is 0 unless a signal killed the program.
  StopReason stopped = StopReason::None;
  Usage usage;
  std::int64_t output_bytes = 0;
  std::int64_t written_bytes = 0;  // In a conversation, it wrote this much to pipes and files.
};

template <class Plain>
std::string to_bytes(const Plain& value) {
  static_assert(std::is_trivially_copyable_v<Plain>);
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class Plain>
Plain from_bytes(std::string_view bytes) {
  Plain value;
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

}  // namespace joink::judge
