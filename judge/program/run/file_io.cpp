#include "judge/program/run/file_io.hpp"

#include <utility>

#include "common/text/files.hpp"

namespace joink::judge {
namespace {

void add_io_files(Job& job, const FileIo& io) {
  for (const std::string& name : io.input_files) job.data_files[name] = job.input;
  if (io.output_argument) job.arguments.insert(job.arguments.begin(), io.output_files.front());
  if (io.input_argument) job.arguments.insert(job.arguments.begin(), io.input_files.front());
  job.output_files = io.output_files;
  for (const std::filesystem::path name : io.output_files) {
    if (name.has_parent_path()) job.folders.push_back(name.parent_path());
  }
}

}  // namespace

FileIo with_argument_files(FileIo io) {
  if (io.input_argument && io.input_files.empty()) io.input_files = {"input.txt"};
  if (io.output_argument && io.output_files.empty()) io.output_files = {"output.txt"};
  return io;
}

bool is_scratch_path(const std::filesystem::path& path) {
  return stays_inside(path) && path.has_filename() && path.filename() != ".";
}

RunResult run_with_file_io(Worker& worker, Job job, const FileIo& io) {
  const FileIo files = with_argument_files(io);
  add_io_files(job, files);
  RunResult run = worker.run(job);
  for (const std::string& name : files.output_files) {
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
