// Makes an ICPC validator into one source file that keeps to testlib's arguments and statuses, as
// Polygon wants it. The validator's own code stays as it is, behind a few lines that translate.
#pragma once

#include <map>
#include <string>

#include "packager/export/exported_program.hpp"

namespace joink::packager {

enum class TestlibRole { Validator, Checker, Interactor };

// This says what a checker reports of the score that the validator gives.
enum class TestlibScore { None, Points, Percent };

struct Adaptation {
  TestlibRole role = TestlibRole::Checker;
  TestlibScore score = TestlibScore::None;
  // The key is the name of a group of Polygon's, and the empty one stands for any other.
  std::map<std::string, Words> flags;
};

// The program must be in C, C++ or Python 3. The result is in C++ unless it is in Python.
std::string as_testlib_source(const ExportedProgram& program, const Adaptation& adaptation);

}  // namespace joink::packager
