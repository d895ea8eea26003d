// Runs one compiled submission on input after input, in a sandbox that stands for as long as the
// worker does. Each thread has its own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/program.hpp"
#include "judge/host.hpp"
#include "judge/sandbox/box.hpp"
#include "judge/verdict.hpp"

namespace joink::judge {

struct Run {
  Verdict verdict = Verdict::Accepted;  // So far: AC, TLE, MLE, OLE or RTE.
  std::string reason;                   // For any other than AC.
  std::string out;                      // Standard output, or the named output file.
  std::string err;
  Usage usage;
  bool cut_short = false;   // It was stopped for time.
  bool borderline = false;  // A TLE that a busy host may have caused.
};

class Worker {
 public:
  // Input and output follow the host's settings.
  Worker(const Host& host, const Program& program);

  // Throws Error for a fault of the host, after which the worker is of no more use, and
  // cli::Interrupted.
  Run run(std::string_view input, const RunLimits& limits,
          const std::vector<std::string>& arguments = {});

 private:
  Io io_;
  CommandTemplate command_;
  std::vector<std::string> out_of_memory_;
  bool came_ready_;
  Box box_;
};

}  // namespace joink::judge
