// One standing sandbox, which runs one program any number of times. Making it costs a few
// milliseconds, and each run little more than the program's own start. Nothing carries over from
// one run to the next. It belongs to one thread at a time.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/process/channel.hpp"
#include "judge/runner/protocol.hpp"
#include "judge/sandbox/file_set.hpp"
#include "judge/sandbox/host_faults.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

struct Job {
  std::vector<std::string> command;
  std::string_view input;
  FileSet files;  // To put in the scratch folder, where the command starts.
  RunLimits limits;
  std::vector<int> answers;  // Exit statuses that are no failure, besides 0.
};

struct Finished {
  Ending ending;
  std::string out;
  std::string err;
};

// The kernel would not execute the command.
class CannotStart : public Error {
 public:
  CannotStart(const std::string& program, int code);

  bool malformed;  // The file is no program for this machine.
};

class Box {
 public:
  Box(const Sandbox& sandbox, const View& view, const FileSet& program);

  // As the program names them.
  std::string program_folder() const { return root_ + "program"; }
  std::string scratch_folder() const { return root_ + "scratch"; }

  // Throws CannotStart, HostFault or another Error, and cli::Interrupted.
  Finished run(const Job& job);

  // What the last run left in the scratch folder. Only regular files count, and no link is
  // followed.
  std::optional<std::string> left_file(const std::string& name) const;
  FileSet left_files() const;

 private:
  Message expect();

  Runner runner_;
  std::string root_;
  Descriptor scratch_;
  HostWatch host_watch_;
};

// Tries every step of a sandboxed run, and throws NoSandbox if one fails.
void probe(const Sandbox& sandbox);

}  // namespace joink::judge
