// Writes a gradebook, and the students' feedback, where the command line asks for them.
#pragma once

#include "classroom/grades/gradebook.hpp"
#include "common/cli/command_line.hpp"
#include "judge/program/host/host.hpp"
#include "search/problem/problem.hpp"

namespace joink::judge {

// These are --csv, --upload, --html and --feedback, with the options that shape them.
cli::Options class_report_options();

// Call this before long work. It throws if a file could not be written, or would replace an input.
void check_class_files(const Host& host, const cli::Arguments& arguments);

// A file that cannot be written does not cost the teacher the others.
void publish_class(Gradebook& book, const cli::Arguments& arguments,
                   const search::BuiltInProblem& built_in);

}  // namespace joink::judge
