// Holds what a submission earned on one test. The texts are other people's raw bytes, and must be
// escaped to be shown.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/runner/limits.hpp"
#include "judge/sandbox/verdict.hpp"

namespace joink::judge {

// A time within this factor of the limit might fall on the other side of it in another run.
inline constexpr double borderline_factor = 1.25;

struct Picture {
  std::string media_type;
  std::string bytes;
};

struct TestResult {
  static constexpr std::size_t max_message = 32 * 1024;
  static constexpr std::size_t max_excerpt = 8 * 1024;

  Verdict verdict = Verdict::Skipped;
  Usage usage;
  std::string message;        // This is the best message to show: why the run or the output failed.
  std::string judge_message;  // The validator meant this for the jury.
  std::string team_message;   // It meant this for the contestant.
  double score = 0;
  bool cut_short = false;  // It would have taken longer than usage says.
  bool reused = false;     // It comes from an earlier `verify`, in which all was the same.
  // The rest is kept only for a failed test.
  std::string out;
  std::string err;
  std::string dialogue;  // An interactive test has one, in the form that transcript.hpp describes.
  std::optional<Picture> picture;
};

}  // namespace joink::judge
