// Code Jam ran solutions on the contestant's own machine, so many of them open files by name. This
// finds the options that such a program needs, from the names in its source and the files that a
// run of it leaves behind.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/program/host/settings.hpp"
#include "judge/program/run/worker.hpp"
#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

// Runs the program with these files and arguments, and returns the names of the files that it
// wrote.
using TrialRun = std::function<std::vector<std::string>(const FileIo&)>;

// The worker must outlive the result. The program chooses the names that a hint then shows, so the
// job's input must be no secret.
TrialRun trial_run(Worker& worker, Job job);

// Returns advice with all of the options that the sources seem to need, or with the reason why no
// options will do. It is empty if `io` has them already. Without a trial, the names alone must tell
// an output from an input.
std::string io_hint(const FileSet& sources, const FileIo& io, const TrialRun& trial = {});

}  // namespace joink::judge
