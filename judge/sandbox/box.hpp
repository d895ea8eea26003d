// A box is a standing sandbox that runs one program any number of times. Making it costs a few
// milliseconds, and each run little more than the program's own start. Nothing carries over from
// one run to the next. It belongs to one thread at a time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/process/channel.hpp"
#include "judge/sandbox/file_set.hpp"
#include "judge/sandbox/host_faults.hpp"
#include "judge/sandbox/run_result.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

// One run of a program is given this. The files go into the scratch folder, where it starts.
struct Job {
  std::vector<std::string> arguments;
  Data input;
  FileSet files;
  DataFiles data_files;
  // The program is started from the scratch folder, so that it also finds the files beside itself.
  bool starts_among_files = false;
  std::vector<std::string> folders;       // These are made too, though no file may be in them.
  std::vector<std::string> output_files;  // None of the program's own files may stand in for these.
  RunLimits limits;
  std::vector<int> verdict_statuses;  // The program gives its verdict by exiting with these.
  bool may_run_warm = false;          // No verdict will rest on this run.
};

// Returns those of the job's files that are better lent to a sandbox, in its View, than copied.
std::vector<std::filesystem::path> files_to_lend(const Job& job);

// A program that talks with another has pipes for its standard input and output. Its runner
// reports on the monitor, as runner/protocol.hpp describes. The caller keeps the descriptors.
struct Connection {
  int in = -1;
  int out = -1;
  int monitor = -1;
};

// The kernel would not execute the command.
class CannotStart : public Error {
 public:
  CannotStart(const std::string& program, int error);

  // Says whether the file is no program for this machine.
  bool is_malformed() const;

  int code;
};

class Box {
 public:
  // `own_files` name those of the program's files that each run finds in its scratch folder too.
  Box(const Sandbox& sandbox, const View& view, const FileSet& program,
      const std::vector<std::string>& own_files = {});

  // These are the paths that the program itself sees.
  std::string program_folder() const { return root_ + "program"; }
  std::string scratch_folder() const { return root_ + "scratch"; }

  bool has_lent_files() const { return !lent_.empty(); }

  // Starts `command` with the job's arguments after it. A connection replaces the job's input, and
  // leaves the result's output empty. All three throw HostFault or another Error, and
  // cli::Interrupted.
  void start(std::vector<std::string> command, const Job& job,
             const std::optional<Connection>& connection = {});
  RunResult wait();  // This also throws CannotStart.
  RunResult run(std::vector<std::string> command, const Job& job);

  // Returns false if `wait` would still block at that time.
  bool ends_by(Clock::time_point time) const;

  // Opens one of the job's files for writing while the program runs, unless that has removed it.
  Descriptor open_given_file(const std::string& name) const;

  // These return what the last run left in the scratch folder, or in a folder inside it. No link
  // leads the judge outside.
  std::optional<Data> left_file(const std::string& name) const;
  bool left_link(const std::string& name) const;
  FileSet left_files(const std::string& folder = "") const;

 private:
  struct Started {
    std::string program;
    RunLimits limits;
    std::vector<int> verdict_statuses;
    Descriptor out;
    Descriptor err;
  };

  bool stirs_within(int milliseconds) const;
  Message expect();
  std::optional<std::string> lent_as(const Data& data) const;
  Descriptor open_input(const Descriptor& scratch, const Data& input) const;
  std::vector<std::string> moved_to_scratch(std::vector<std::string> command, const Job& job) const;
  void fill_scratch(const Descriptor& scratch, const Job& job) const;
  bool is_real_folder(const std::filesystem::path& relative) const;

  Runner runner_;
  std::string root_;
  std::vector<std::filesystem::path> lent_;
  FileSet copied_files_;
  std::vector<std::string> linked_files_;
  std::vector<std::string> other_files_;  // These get a link only if the program starts there.
  Descriptor scratch_;
  Started started_;
  HostWatch host_watch_;
};

// Tries every step of a sandboxed run, and throws NoSandbox if one fails.
void probe(const Sandbox& sandbox);

}  // namespace joink::judge
