// The programs of a CMS task: its checker or manager, and its graders.
#pragma once

#include "packager/export/exported_program.hpp"
#include "packager/export/targets.hpp"

namespace joink::packager {

// Returns the sources of a program whose `build` script makes `run`, a static executable that is
// the task's checker or manager. A manager gets no answer from CMS, so with `has_answer` it expects
// the input's length and a line feed, then the input, and then the answer.
judge::FileSet cms_judging_program(const ExportedProblem& exported, bool has_answer);

// Adds the files that the package compiles with submissions, and the example submissions.
void add_cms_solutions(const ExportedProblem& exported, const std::string& task, Export& result);

}  // namespace joink::packager
