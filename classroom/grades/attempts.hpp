// Judges every program of a class, and chooses the one that counts for each student.
#pragma once

#include <vector>

#include "classroom/hand_ins/hand_in.hpp"
#include "common/text/names.hpp"
#include "judge/grading/judging/grade.hpp"

namespace joink::judge {

enum class Keep { Best, Latest };

inline constexpr Names<Keep, 2> keep_names{{"best", "latest"}};

struct JudgedAttempt {
  Attempt attempt;
  SubmissionResult result;
};

using JudgedAttempts = std::vector<JudgedAttempt>;

// Returns one list for each hand-in, and takes the attempts out of it. After an interrupt, some
// results are unfinished. It throws Error if a program of the package cannot be built.
std::vector<JudgedAttempts> judge_attempts(const Host& host, const Package& package,
                                           const RunLimits& limits, Stop stop,
                                           std::vector<HandIn>& hand_ins,
                                           const cli::OnProgress& on_progress);

// Puts the attempt that counts first. There must be one.
void rank_attempts(JudgedAttempts& attempts, Keep keep, const Metadata& metadata);

}  // namespace joink::judge
