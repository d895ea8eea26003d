// Many setters keep their generators under version control, and not the tests. This says what a
// package lacks, and which command would make it.
#pragma once

#include <string>

#include "judge/package/model/package.hpp"

namespace joink::judge {

// Throws InputError unless there are tests, and each has its files. Warns if all are samples.
void require_test_data(Package& package);

// Returns a sentence that says so if the package has no secret test, and otherwise nothing.
std::optional<std::string> lack_of_secret_tests(const Package& package);

}  // namespace joink::judge
