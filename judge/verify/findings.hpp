// All that one `run` or `verify` found. The reports are written from this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/scoring/submission_result.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {

// The check of the inputs claims only this if a validator's toolchain is missing.
inline constexpr const char* partly_validated_claim =
    "inputs pass those validators whose toolchains are installed";

// A surprise is something in a package that is not as the package says.
struct Surprise {
  std::string subject;  // This names a test or a submission.
  std::string message;
};

// A check is one of the things that `verify` makes sure of.
struct Check {
  std::string id;     // Programs read this, so it never changes.
  std::string claim;  // People read this, such as "inputs pass the validators".
  std::size_t subjects = 0;
  std::vector<Surprise> surprises;
};

struct TimedSubmission {
  std::string name;
  Seconds time{};
  bool at_least = false;  // It was stopped.
};

// Any time limit between the two separates the accepted submissions from those that are too slow.
struct TimeRange {
  std::optional<TimedSubmission> slowest_accepted;
  std::optional<TimedSubmission> fastest_too_slow;

  // Returns the least round time limit that keeps both margins, if any limit does.
  std::optional<Seconds> proposed_limit(const Timing& timing) const;
};

// This is how one submission's result compares with what the package expects of it.
struct Assessment {
  std::vector<std::string> complaints;
  Warnings warnings;
  TimeRange time_range;
};

// This is how a verification ended, from the best to the worst.
enum class Standing { Sound, Unfinished, Surprising, Broken };

struct Findings {
  Package package;
  RunLimits limits;
  bool has_derived_time_limit = false;
  bool sandboxed = true;
  bool partial = false;  // The judge was interrupted, and this holds only what had finished.
  std::vector<SubmissionResult> results;
  Warnings warnings;
  // This has the bytes of each test's input, by which reports show the smallest failure first. If
  // it is empty, they keep the order of the tests.
  std::vector<std::uintmax_t> input_sizes;
  // This has the beginning of each input on which a submission failed, by the test's index.
  std::map<std::size_t, std::string> failed_inputs;
  // Only `verify` gives the rest.
  std::vector<Check> checks;
  std::vector<Assessment> assessments;  // There is one for each result.
  TimeRange time_range;
  std::vector<std::string> missing;  // These are parts that the package lacks, such as "statement".
  bool narrowed = false;             // The user chose only some of the tests or submissions.

  bool is_verification() const { return !checks.empty(); }
  std::vector<Surprise> surprises() const;
  std::size_t count(Verdict verdict) const;  // Counts the submissions with this verdict.
  bool has_judge_error() const;

  // Where all went as expected, says what could not be run and leaves the package unverified.
  std::optional<std::string> gap() const;

  Standing standing() const;

  // Measures what a reader must take in to understand a failure: the test's input, and the lines
  // after the first of the message, in which a checker may draw the case that went wrong.
  std::uintmax_t size_of_failure(const SubmissionResult& result, std::size_t test) const;
};

// An input that cannot be read has the size 0.
std::vector<std::uintmax_t> input_sizes_of(const Package& package);

// Fills in `failed_inputs`. One that cannot be read is empty.
void read_failed_inputs(Findings& findings);

// This is one package among several. It has no findings if it could not be verified, or if an
// interrupt came first.
struct ContestProblem {
  std::string path;
  std::optional<Findings> findings;
  std::string fault;  // This says why it could not be verified. It is empty after an interrupt.

  bool is_partial() const { return findings ? findings->partial : fault.empty(); }
  Standing standing() const;
};

// This is all that one `verify` of several packages found.
struct Contest {
  std::vector<ContestProblem> problems;
  Warnings warnings;  // These concern no one package.
};

}  // namespace joink::judge
