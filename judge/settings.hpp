// The user's choices about how programs are run, and the options through which every joink program
// that runs submissions takes them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/cli/command_line.hpp"
#include "judge/limits.hpp"

namespace joink::judge {

// How a submission gets its input and gives its output, besides the standard streams.
struct Io {
  std::vector<std::string> input_files;   // Each holds the input.
  std::vector<std::string> output_files;  // The first that it writes replaces standard output.
  bool input_argument = false;            // Its first argument names a file with the input.
};

// Whether such a file can be given to a program, or taken from it.
bool is_scratch_path(const std::filesystem::path& path);

struct Settings {
  int jobs = 1;
  bool sandbox = true;
  std::optional<std::filesystem::path> cache;         // The folder; nothing for no cache.
  std::vector<std::filesystem::path> language_files;  // After the built-in one.
  std::string language;                               // For all submissions, if not empty.
  bool whole_folders = false;                         // A folder is one program.
  Io io;
  std::optional<Seconds> time_limit;
  std::optional<std::int64_t> memory_mib;
  std::optional<std::int64_t> output_mib;
  std::vector<std::filesystem::path> secrets;  // See Sandbox. Operands are added for you.

  // `limits`, with those that the user chose in their place.
  RunLimits applied_to(RunLimits limits) const;
};

// --jobs, --languages, --no-cache and --no-sandbox.
cli::Options host_options();

// Those, and --language, the limits, and the input and output options.
cli::Options submission_options();

// Reads either set. With no options, it gives the defaults: all cores, and the user's cache.
Settings read_settings(const cli::Arguments& arguments = {});

}  // namespace joink::judge
