// The JSON in which Competitive Companion sends a problem, and in which cph keeps it, as
// .cph/.SOURCE_HASH.prob beside the source.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/text/error.hpp"
#include "judge/runner/limits.hpp"

namespace joink::judge {

struct SavedProblem {
  struct Example {
    std::string input;
    std::string output;  // It is empty where the user has typed none.
  };

  std::string name;
  bool interactive = false;
  bool has_checker = false;
  std::optional<Seconds> time_limit;
  std::optional<std::int64_t> memory_mib;
  std::string input_file;  // These two are empty for the standard streams.
  std::string output_file;
  std::vector<Example> tests;
};

bool may_be_saved_problem(const std::filesystem::path& file);

// Returns nothing for any other file. Throws InputError at `where` for one that is damaged.
std::optional<SavedProblem> read_saved_problem(const std::filesystem::path& file,
                                               const Location& where);

}  // namespace joink::judge
