// DOMjudge's additions to a package: domjudge-problem.ini, and the time limit in .timelimit.
#pragma once

#include "judge/package/files/folder.hpp"
#include "judge/package/model/metadata.hpp"

namespace joink::judge {

// Adds what these files say to what problem.yaml has said. Where two time limits disagree, that of
// problem.yaml comes first and that of .timelimit second, and the other earns a warning.
void read_domjudge_files(const PackageFolder& folder, Metadata& metadata, Warnings& warnings);

}  // namespace joink::judge
