// Reads what one run of an output validator decided. Each protocol has its own way to say so.
#pragma once

#include <optional>
#include <string>

#include "judge/grading/runs/test_result.hpp"
#include "judge/package/model/package.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {

// This folder lies in the validator's working folder. It is hidden, since neither a package nor a
// submission can bring a hidden folder, and so plant a score in it.
inline constexpr const char* feedback_folder = ".joink-feedback/";

struct Ruling {
  Protocol protocol = Protocol::Icpc;
  TestResult result;               // It holds the verdict (AC or WA), the messages and the picture.
  std::optional<double> points;    // The validator may give the test's score.
  std::optional<double> share;     // It may give a part of the test's points instead.
  std::string score_fault;         // A score file is malformed, which matters only if it counts.
  std::optional<Data> next_input;  // The validator asks for another pass, with this input.
  FileSet feedback;                // In that pass it gets these files of its feedback folder back.

  bool accepts() const { return result.verdict == Verdict::Accepted; }
  bool gives_score() const { return points || share || !score_fault.empty(); }
};

// `run` is the last run of `validator`. Throws Error if it failed or broke the protocol.
Ruling read_ruling(Protocol protocol, const RunResult& run, const Worker& validator);

}  // namespace joink::judge
