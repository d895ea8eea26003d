// One standing sandbox, which runs one program any number of times. Making it costs a few
// milliseconds, and each run little more than the program's own start. Nothing carries over from
// one run to the next. It belongs to one thread at a time.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "judge/process/channel.hpp"
#include "judge/sandbox/file_set.hpp"
#include "judge/sandbox/host_faults.hpp"
#include "judge/sandbox/run_result.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

// What one run of a program is given. The files go into the scratch folder, where it starts.
struct Job {
  std::vector<std::string> arguments;
  Data input;
  FileSet files;
  DataFiles data_files;
  std::vector<std::string> folders;  // These are made too, though no file may be in them.
  RunLimits limits;
  std::vector<int> verdict_statuses;  // The program gives its verdict by exiting with these.
};

// A program's standard input and output, where they are pipes to another program.
struct Pipes {
  Descriptor in;
  Descriptor out;
};

// What the program with either pair writes, the program with the other pair reads.
std::array<Pipes, 2> joined_pipes();

// The kernel would not execute the command.
class CannotStart : public Error {
 public:
  CannotStart(const std::string& program, int error);

  // Whether the file is no program for this machine.
  bool is_malformed() const;

  int code;
};

class Box {
 public:
  Box(const Sandbox& sandbox, const View& view, const FileSet& program);

  // These are the paths that the program itself sees.
  std::string program_folder() const { return root_ + "program"; }
  std::string scratch_folder() const { return root_ + "scratch"; }

  // Starts `command` with the job's arguments after it. Pipes replace the job's input, and leave
  // the result's output empty. All three throw HostFault or another Error, and cli::Interrupted.
  void start(std::vector<std::string> command, const Job& job, Pipes pipes = {});
  RunResult wait();  // This also throws CannotStart.
  RunResult run(std::vector<std::string> command, const Job& job);

  // What the last run left in the scratch folder. Only regular files count, and no link is
  // followed.
  std::optional<Data> left_file(const std::string& name) const;
  FileSet left_files() const;

 private:
  struct Started {
    std::string program;
    RunLimits limits;
    std::vector<int> verdict_statuses;
    Descriptor out;
    Descriptor err;
  };

  Message expect();

  Runner runner_;
  std::string root_;
  Descriptor scratch_;
  Started started_;
  HostWatch host_watch_;
};

// Tries every step of a sandboxed run, and throws NoSandbox if one fails.
void probe(const Sandbox& sandbox);

}  // namespace joink::judge
