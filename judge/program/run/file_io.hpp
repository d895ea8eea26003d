// Runs a submission that takes its input from a named file, or writes its output to one.
#pragma once

#include <filesystem>

#include "judge/program/host/settings.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {

// Says whether a file of this name can be given to a program, or taken from it.
bool is_scratch_path(const std::filesystem::path& path);

// An argument names the first file of its kind, so this adds one where there is none.
FileIo with_argument_files(FileIo io);

// The job's input is also given in the files that `io` names, and the first of its output files
// that the program writes takes the place of standard output in the result.
RunResult run_with_file_io(Worker& worker, Job job, const FileIo& io);

}  // namespace joink::judge
