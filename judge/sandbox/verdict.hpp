// Names the verdicts that a test, or a whole submission, can earn.
#pragma once

#include "common/text/names.hpp"

namespace joink::judge {

enum class Verdict {
  Accepted,
  WrongAnswer,
  TimeLimit,
  MemoryLimit,
  OutputLimit,
  RunTimeError,
  CompileError,
  JudgeError,  // The judge, the host or the package is at fault, and never the contestant.
  Skipped,     // The test was not needed, or the submission's toolchain is missing.
};

inline constexpr Names<Verdict, 9> verdict_names{
    {"AC", "WA", "TLE", "MLE", "OLE", "RTE", "CE", "JE", "skipped"}};

constexpr bool is_failure(Verdict verdict) {
  return verdict != Verdict::Accepted && verdict != Verdict::Skipped;
}

}  // namespace joink::judge
