// A grader makes one verdict and one score of those that the members of a group earned. A group
// has the format's default grader, or in a legacy package the program in graders/.
#pragma once

#include <optional>
#include <vector>

#include "judge/package/model/package.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {

struct Grade {
  Verdict verdict = Verdict::Skipped;
  double score = 0;
};

// Each thread has its own. The host and the program must outlive it.
class Grader {
 public:
  Grader() = default;
  Grader(const Host& host, const Program& custom) : worker_(std::in_place, host, custom) {}

  // Throws Error if the package's grader fails.
  Grade grade(const Scoring& scoring, const std::vector<Grade>& members);

 private:
  Grade ask_program(const Scoring& scoring, const std::vector<Grade>& members);

  std::optional<Worker> worker_;
};

}  // namespace joink::judge
