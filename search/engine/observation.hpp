// What comes of trying one input, and who can tell. The engine knows a problem and a submission
// only through these.
#pragma once

#include <optional>
#include <string>

#include "judge/grading/runs/test_result.hpp"
#include "judge/jury/validity.hpp"
#include "judge/sandbox/data.hpp"

namespace joink::search {

using judge::Seconds;
using judge::Validation;
using judge::Validity;

// A warm program is started once and given many inputs. That is far quicker, but proves nothing.
enum class Start { Fresh, Warm };

// An input, and how a program failed on it.
struct Failure {
  std::string input;
  judge::TestResult result;
  std::string kind;                       // Two failures with the same kind fail in the same way.
  std::optional<std::size_t> wrong_case;  // The first case with a wrong answer, if that is known.
  judge::Data expected;
  // If it is not empty, it says why the problem is to blame, and not the submission.
  std::string jury_fault;
  bool is_validated = true;  // Otherwise joink made the input up, and it is not known to be valid.
};

struct Observation {
  Validation validation{Validity::Unknown};  // Nothing is run on an input that is invalid.
  std::string answer;                        // This is the start of the right output.
  std::optional<Failure> failure;
  judge::Usage cost;                // The submission used this much.
  bool cost_includes_start = true;  // That of a warm run does not.
  Start start = Start::Fresh;       // It is Warm if any program may have run warm.
  bool is_vacuous = false;  // The submission passed because it and the reference printed nothing.
  bool is_unanswered = false;  // There was no answer to hold its output to.

  bool is_refused() const { return validation.validity == Validity::Invalid; }
};

// Answers questions about an input without running the submission.
class Oracle {
 public:
  virtual ~Oracle() = default;
  virtual Validation validate(const std::string& input) = 0;
  // Returns the start of the right output for a valid input, if it can be had.
  virtual std::optional<std::string> answer(const std::string& /*input*/) { return std::nullopt; }

  bool refuses(const std::string& input) { return validate(input).validity == Validity::Invalid; }
};

// Each job has its own. Its programs may run warm, unless they are asked afresh.
class Examiner : public Oracle {
 public:
  // Runs the submission on the input, and judges it. It leaves the validation to the caller.
  virtual Observation examine(const std::string& input) = 0;

  virtual Validation validate_afresh(const std::string& input) { return validate(input); }
  virtual Observation examine_afresh(const std::string& input) { return examine(input); }
};

}  // namespace joink::search
