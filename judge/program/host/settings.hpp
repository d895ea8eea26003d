// Holds the user's choices about how programs are run.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/runner/limits.hpp"

namespace joink::judge {

// A submission may get its input and give its output in these ways, besides the standard streams.
struct FileIo {
  std::vector<std::string> input_files;   // Each of these holds the input.
  std::vector<std::string> output_files;  // The first that it writes replaces standard output.
  bool input_argument = false;            // Its first argument names a file with the input.
  bool output_argument = false;           // Its next argument names a file for the output.
};

struct Settings {
  int jobs = 1;
  std::optional<std::int64_t>
      memory_for_jobs_mib;  // It is set unless the user chose the number of jobs.
  bool sandbox = true;
  std::optional<std::filesystem::path> cache;           // Without this folder, nothing is cached.
  std::optional<std::filesystem::path> cache_to_clear;  // What is then made afresh is dropped here.
  std::vector<std::filesystem::path> language_files;    // They are read after the built-in one.
  std::string language;        // If it is not empty, every submission is in this language.
  bool whole_folders = false;  // A folder is one program.
  bool sanitize = false;       // Submissions are built with their language's run-time checks.
  bool pypy = false;           // Python 3 runs on PyPy.
  bool quick_start = false;    // Programs run so often that a longer build pays.
  FileIo io;
  std::optional<Seconds> time_limit;
  std::optional<std::int64_t> memory_mib;
  std::optional<std::int64_t> output_mib;
  std::vector<std::filesystem::path> secrets;  // No sandbox may show these folders.

  // Returns how many programs may run at once under these limits.
  int jobs_within(const RunLimits& limits) const {
    if (!memory_for_jobs_mib) return jobs;
    return static_cast<int>(
        std::clamp<std::int64_t>(*memory_for_jobs_mib / limits.memory_mib, 1, jobs));
  }

  // Returns `limits`, with those that the user chose in their place, and with room for the checks
  // of --sanitize. The result must not be passed through this function again.
  RunLimits applied_to(RunLimits limits) const {
    limits.time = time_limit.value_or(limits.time);
    limits.memory_mib = memory_mib.value_or(limits.memory_mib);
    limits.output_mib = output_mib.value_or(limits.output_mib);
    if (sanitize) {
      limits.time *= 5;
      limits.memory_mib = 2 * limits.memory_mib + 128;
    }
    return limits;
  }
};

}  // namespace joink::judge
