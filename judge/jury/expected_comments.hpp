// DOMjudge's comments in a submission's source, such as "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT"
// and "@EXPECTED_SCORE@: 50".
#pragma once

#include <optional>

#include "judge/jury/expectations.hpp"

namespace joink::judge {

struct ExpectedComments {
  Verdicts verdicts;  // The submission as a whole must earn one of these.
  std::optional<double> score;
};

ExpectedComments read_expected_comments(const FileSet& sources);

}  // namespace joink::judge
