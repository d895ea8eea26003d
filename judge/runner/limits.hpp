// Says what one run of a program may use, and what it did use. Both cover all of its processes
// and threads. They are plain data, since they travel between the judge and the runner as bytes.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace joink::judge {

using Seconds = std::chrono::duration<double>;

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20U;

// No package or option can ask for more than these.
inline constexpr double max_limit_seconds = 3600;
inline constexpr std::int64_t max_memory_mib = std::int64_t{1} << 20U;
inline constexpr std::int64_t max_output_mib = 1024;

struct RunLimits {
  static constexpr int tasks = 128;       // So many processes and threads may exist at one time.
  static constexpr int open_files = 256;  // Each process has this many descriptors.

  Seconds time{10};                // This is time on a CPU.
  std::int64_t memory_mib = 2048;  // This is resident memory.
  std::int64_t output_mib = 8;    // This holds for both output streams together, and for each file.
  bool files_are_output = false;  // The files that it leaves count together with the streams.
  double overrun = 1.2;           // A run goes on to time * overrun, to show how near it came.
  double patience = 100;          // The judge gives up on a busy host after so many deadlines.

  Seconds stop_time() const { return time * overrun; }
  // Time that is spent waiting for a CPU does not bring the deadline nearer.
  Seconds wall_deadline() const { return 2 * stop_time() + Seconds(1); }
  std::int64_t memory_bytes() const { return memory_mib * mebibyte; }
  std::int64_t output_bytes() const { return output_mib * mebibyte; }
  std::int64_t scratch_bytes() const { return std::max(2 * output_bytes(), 64 * mebibyte); }
};

inline constexpr RunLimits default_compile_limits{
    .time = Seconds(60), .output_mib = 128, .overrun = 1};
inline constexpr RunLimits default_validator_limits{.time = Seconds(60), .overrun = 1};

struct Usage {
  Seconds cpu{};
  Seconds wall{};
  std::int64_t memory_bytes = 0;  // This is the peak.

  double memory_mib() const { return static_cast<double>(memory_bytes) / mebibyte; }
};

}  // namespace joink::judge
