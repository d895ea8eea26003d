// Asks a package's static validator about the source of a submission, once for each group that
// calls for it.
#pragma once

#include <map>
#include <string>

#include "judge/grading/runs/test_result.hpp"
#include "judge/package/model/package.hpp"
#include "judge/program/compile/compile.hpp"

namespace joink::judge {

// `language` is the format's code for the language of `submission`. The result has a test for each
// such group, by its name. A fault of the validator is that test's JE.
std::map<std::string, TestResult> validate_statically(const Host& host, const Package& package,
                                                      const Program& validator,
                                                      const Build& submission,
                                                      const std::string& language);

}  // namespace joink::judge
