#include "judge/program/file_io.hpp"

#include <utility>

#include "common/text/files.hpp"

namespace joink::judge {
namespace {

void add_io_files(Job& job, const FileIo& io) {
  for (const std::string& name : io.input_files) job.data_files[name] = job.input;
  if (io.input_argument) {
    const std::string name = io.input_files.empty() ? "input.txt" : io.input_files.front();
    job.data_files[name] = job.input;
    job.arguments.insert(job.arguments.begin(), name);
  }
  // An empty file makes the folder that an output file is to be written in.
  for (const std::filesystem::path name : io.output_files) {
    if (name.has_parent_path()) job.files[name.parent_path() / ".keep"];
  }
}

}  // namespace

bool is_scratch_path(const std::filesystem::path& path) {
  return stays_inside(path) && path.has_filename() && path.filename() != ".";
}

RunResult run_with_file_io(Worker& worker, Job job, const FileIo& io) {
  add_io_files(job, io);
  RunResult run = worker.run(job);
  for (const std::string& name : io.output_files) {
    std::optional<Data> written = worker.left_file(name);
    if (!written) continue;
    run.out = std::move(*written);
    // A runtime that ignores SIGXFSZ carries on with the file cut short.
    if (std::cmp_greater(run.out.size(), job.limits.output_bytes())) {
      run.termination.stopped = StopReason::Output;
    }
    break;
  }
  return run;
}

}  // namespace joink::judge
