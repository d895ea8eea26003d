// What a test, or a whole submission, earned.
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
  JudgeError,  // A fault of the judge, the host or the package: never of the contestant.
  Skipped,     // A test that was not needed, or a submission whose toolchain is missing.
};

inline constexpr Names<Verdict, 9> verdict_names{
    {"AC", "WA", "TLE", "MLE", "OLE", "RTE", "CE", "JE", "skipped"}};

constexpr bool is_failure(Verdict verdict) {
  return verdict != Verdict::Accepted && verdict != Verdict::Skipped;
}

}  // namespace joink::judge
