// Makes one verdict and one score of those that the members of a group earned. For that, a group
// has the format's default grader, or in a legacy package the program in graders/.
#pragma once

#include <optional>
#include <vector>

#include "judge/package/model/package.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {

struct Earned {
  Verdict verdict = Verdict::Skipped;
  double score = 0;
};

// Each thread has its own. The host and the program must outlive it.
class Aggregator {
 public:
  Aggregator() = default;
  Aggregator(const Host& host, const Program& custom) : worker_(std::in_place, host, custom) {}

  // Throws Error if the package's grader fails.
  Earned combine(const Scoring& scoring, const std::vector<Earned>& members);

 private:
  Earned ask_program(const Scoring& scoring, const std::vector<Earned>& members);

  std::optional<Worker> worker_;
};

}  // namespace joink::judge
