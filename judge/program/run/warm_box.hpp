// Keeps a program warm: it is started once, in a sandbox of its own, and given many small inputs.
// That spares nearly all the cost of a short run, but the program shares a process with its server,
// and may behave otherwise than after a fresh start. So no verdict may rest on a warm run.
//
// Whatever is unusual is left to a fresh run: a large input, a long run, a crash. So is a share of
// all runs, and a program that differs between the two is not kept warm.
#pragma once

#include <optional>

#include "judge/program/compile/program.hpp"
#include "judge/program/host/host.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {

// Says whether an input is small enough for a warm run.
bool suits_warm_run(std::size_t input_bytes);

class WarmBox {
 public:
  WarmBox(const Host& host, const Program& program) : host_(host), program_(program) {}

  // Returns nothing if the job is to have a fresh run. A warm run leaves no files to read.
  std::optional<RunResult> run(const Job& job);

  // It is to be shown each fresh run.
  void compare(const Job& job, const RunResult& fresh);

 private:
  struct Server {
    std::optional<Box> box;
    Descriptor socket;
    Descriptor monitor;
    std::map<std::string, Descriptor> files;  // Each run's job has files of these names.
    Clock::time_point started = Clock::now();
    bool is_ready = false;
  };

  bool suits(const Job& job) const;
  void start(const Job& job);
  bool is_ready();
  std::optional<RunResult> exchange(const Job& job);
  std::optional<RunResult> receive(const RunLimits& limits);

  const Host& host_;
  const Program& program_;
  std::optional<Server> server_;
  bool has_given_up_ = program_.warming.server.empty();
  std::size_t runs_to_skip_ = 3;  // A few runs would not pay for a server.
  std::size_t penalty_ = 0;       // So many runs are skipped after the next failed one.
  std::size_t runs_ = 0;
  Seconds time_until_check_{};
  std::optional<std::pair<Job, RunResult>> last_;
  std::string buffer_;
};

}  // namespace joink::judge
