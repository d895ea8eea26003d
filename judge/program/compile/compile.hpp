// Makes a program from sources. The compiler runs in a sandbox, under limits, and only if the cache
// has nothing for these sources, this command, this compiler, its headers and libraries, and these
// limits.
#pragma once

#include <string>

#include "judge/program/compile/program.hpp"
#include "judge/program/host/host.hpp"
#include "judge/program/source/sources.hpp"
#include "judge/sandbox/verdict.hpp"

namespace joink::judge {

struct Build {
  // The verdict is Accepted if there is a program. Otherwise it is CompileError, or Skipped where
  // this host has no working toolchain for the sources.
  Verdict verdict = Verdict::Accepted;
  std::string language;  // This is the language's name, as reports give it.
  std::string message;   // This says why there is no program, in the compiler's raw bytes.
  Program program;
  std::string entry;  // This is the file or class that the program starts from.
};

// Any thread may call this. It throws Error if the sources cannot be read or the host fails.
Build compile(const Host& host, Sources sources, const RunLimits& limits = default_compile_limits);

// Returns the language's trivial program.
Sources trial_sources(const Language& language);

}  // namespace joink::judge
