// Makes an input a permanent test of any ICPC package: validated, answered, and in the right group.
#pragma once

#include <filesystem>
#include <string>

#include "problem/programs/program_jury.hpp"

namespace joink::problem {

// Throws Error, before any long work, unless the path is a package that can take a new test.
void require_adoptable(const std::filesystem::path& package);

// The test joins the tightest group that admits it. Where the package's tests are made from
// generators.yaml, it is entered there too, so that making them again keeps it.
Adoption adopt_into_package(const ProblemPrograms& programs, ProgramJury& jury,
                            const std::string& input, const std::string& name,
                            const std::string& purpose);

}  // namespace joink::problem
