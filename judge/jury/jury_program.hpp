// A generator or a solution of the jury's. It is known by a digest of its sources, and is compiled
// only when it is first needed, by whichever thread needs it.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "judge/jury/fault.hpp"
#include "judge/package/model/package.hpp"
#include "judge/program/compile/compile.hpp"

namespace joink::judge {

// Work that runs no program never calls this, and so need not wait for a sandbox to be tried.
using LazyHost = std::function<const Host&()>;

class JuryProgram {
 public:
  // A solution is compiled as a submission is, with the files that the package includes.
  enum class Kind { Generator, Solution };

  // The package must outlive it.
  JuryProgram(const LazyHost& host, const Package& package, Kind kind, std::string name,
              Location where, Sources sources);

  const std::string& name() const { return name_; }
  const Sources& sources() const { return sources_; }
  const std::string& digest() const { return digest_; }

  // Compiles it, and returns the compiler's words if that fails.
  std::optional<std::string> build_failure() const;

  // Compiles it in every way that `use` may run it, and returns the host's files on which it rests.
  std::vector<std::string> host_files() const;

  // Hands `run` the compiled program, and returns its fault. A Python program that crashes on PyPy
  // is run once more, on CPython. Throws InputError if it cannot be built.
  std::optional<JuryFault> use(
      const std::function<std::optional<JuryFault>(const Program&)>& run) const;

 private:
  std::string name_;
  Location where_;
  Sources sources_;
  std::string digest_;
  std::shared_future<Build> with_pypy_;
  std::shared_future<Build> as_usual_;
};

}  // namespace joink::judge
