// Sorts the files of a class by who sent them. labels.hpp has the layouts of the course systems; in
// any other folder or zip, each file or folder at the top is a student's.
#pragma once

#include <vector>

#include "classroom/hand_ins/class_folder.hpp"
#include "classroom/hand_ins/hand_in.hpp"
#include "classroom/students/roster.hpp"
#include "common/cli/progress.hpp"

namespace joink::judge {

// Returns one hand-in for each sender, in the order of their names. It throws InputError if the
// class cannot be read at all, and never for what a student did. The roster, which may be empty,
// decides where a name can be read in several ways.
std::vector<HandIn> collect_hand_ins(const Host& host, const Metadata& metadata,
                                     const ClassFolder& folder, const std::vector<Student>& roster,
                                     Warnings& warnings, const cli::OnProgress& on_progress);

}  // namespace joink::judge
