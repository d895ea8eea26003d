// Finds the jury's programs in an ICPC package, and the files that it adds to submissions.
#pragma once

#include <string>
#include <vector>

#include "judge/package/model/package.hpp"

namespace joink::judge {

// Each file or folder in `folder` is a program, but for the headers and notes beside them.
std::vector<std::string> program_paths(const PackageFolder& package, const std::string& folder,
                                       Warnings& warnings);
std::vector<Validator> validators_in(const Package& package, const std::string& folder,
                                     Warnings& warnings);

// Fills in the input and output validators and the included files, once the metadata is known.
void find_programs(Package& package);

// Fills in the grader and the static validator, if the groups call for them.
void find_group_programs(Package& package);

}  // namespace joink::judge
