// Says when two runs are the same, so that the result of one can stand for the other. Each function
// digests the contents of one of the things that a result depends on.
#pragma once

#include <initializer_list>
#include <string>

#include "judge/grading/runs/validators.hpp"
#include "judge/grading/scoring/test_scoring.hpp"

namespace joink::judge {

// This covers the machine, since times do not carry over to another, the user's limits, and
// the judge itself.
std::string digest_of_host();

// This covers the command too, and the toolchain with its libraries and installed modules.
std::string digest_of_program(const Program& program);

// This covers the programs, and all that the package says about calling them.
std::string digest_of_validators(const CompiledValidators& validators, const Metadata& metadata);

// This covers the limits, and the files through which a submission reads and writes.
std::string digest_of_conditions(const RunLimits& limits, const FileIo& io);

// This covers the test's files that have these extensions, its .files/ and its arguments, but not
// its name.
std::string digest_of_test(const Host& host, const Package& package, const Test& test,
                           std::initializer_list<const char*> extensions);

}  // namespace joink::judge
