// Makes an input a permanent test of any ICPC package: validated, answered, and in the right group.
#pragma once

#include <string>

#include "search/problem/problem.hpp"
#include "search/programs/problem_programs.hpp"

namespace joink::search {

// Throws Error, before any long work, unless the adopter is a package that can take a new test.
void require_adoptable(const ProblemPrograms& programs);

// Throws what adopting a test into this folder would throw for the way generators.yaml is written.
void rehearse_adoption(const ProblemPrograms& programs, const std::string& folder);

// The test joins the tightest group that admits it. Where the package's tests are made from
// generators.yaml, it is entered there too, so that making them again keeps it. If this throws, the
// package is as it was.
Adoption adopt_into_package(const ProblemPrograms& programs, const std::string& input,
                            const std::string& name, const std::string& purpose);

}  // namespace joink::search
