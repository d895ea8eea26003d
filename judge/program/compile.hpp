// From sources to a program. The compiler runs in a sandbox, under limits, and only if the cache
// has nothing for these sources, this command, this compiler and these limits.
#pragma once

#include <string>

#include "judge/program/host.hpp"
#include "judge/program/program.hpp"
#include "judge/program/sources.hpp"
#include "judge/sandbox/verdict.hpp"

namespace joink::judge {

struct Build {
  // Accepted if there is a program. Otherwise CompileError, or Skipped where this host has no
  // working toolchain for it.
  Verdict verdict = Verdict::Accepted;
  std::string language;  // Its name.
  std::string message;   // Why there is no program. It holds the compiler's raw bytes.
  Program program;
};

// Any thread may call. Throws Error if the sources cannot be read or the host fails.
Build compile(const Host& host, Sources sources, const RunLimits& limits = default_compile_limits);

// The language's trivial program.
Sources trial_sources(const Language& language);

}  // namespace joink::judge
