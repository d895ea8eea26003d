// The points on which the formats differ, each under the name of what it decides. A reader fills
// them in, so that nothing above it asks which format a package has.
#pragma once

#include "judge/sandbox/verdict.hpp"

namespace joink::judge {

// The defaults are those of the legacy ICPC format.
struct Policies {
  // These decide verdicts and scores.
  Verdict deadlock_verdict = Verdict::TimeLimit;
  bool rejection_may_have_score = true;      // If not, a validator that gives one is at fault.
  bool scores_may_be_negative = true;        // This concerns those that a validator gives.
  bool score_out_of_range_is_fault = false;  // If not, it is only a surprise.
  bool skips_tests_after_failure = true;   // The format does not even run those that cannot count.
  bool rejected_total_has_points = false;  // A submission keeps them although it is not AC.
  bool compares_by_lines = false;          // Without a validator, case and line breaks count.
  // The default validator accepts prompts and wrong blanks, and an exit status does not count.
  bool accepts_near_misses = false;

  // These say what is expected of the example submissions.
  bool worst_verdict_names_folder = true;  // A slow one may be wrong too, and a crashing one both.
  bool wrong_answers_bound_time_limit = false;
  bool has_partially_accepted = true;  // The folder of that name has a meaning.

  // These describe the package's files.
  bool finds_files_by_folder = true;  // If not, a list names the tests, programs and statements.
  bool makes_missing_tests = false;   // The judge generates those that are left out.
  bool tests_may_have_crlf = false;   // Even a validator then gets LF in its place.
  bool samples_may_be_in_groups = false;  // A test that the statement shows may be a secret one.
  bool validator_is_told_group =
      false;                           // Its arguments are the names of the testset and the group.
  bool groups_inherit_scoring = true;  // Keys such as accept_score pass down to every folder.
  bool describes_tests_in_yaml = false;  // If not, a description has a .desc file of its own.
  bool is_tests_alone = false;  // Nobody expects it to state limits, or to have secret tests.
};

}  // namespace joink::judge
