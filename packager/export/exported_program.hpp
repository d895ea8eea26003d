// A validator, checker or interactor, with what an adapter has to know of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "packager/export/exported_problem.hpp"

namespace joink::packager {

using Words = std::vector<std::string>;

struct ExportedProgram {
  std::string name;
  Location where;
  judge::FileSet files;
  bool is_folder = false;
  // This is an id of languages.yaml. It is empty for a program that its own scripts build or run.
  std::string language;
  std::string standard = "20";  // This is the year of its C++.
  Words sources;                // These are the files that the compiler is given.
  std::string entry;            // A Python program starts from this file.
  bool is_testlib = false;      // It keeps to testlib's arguments and statuses, not to the ICPC's.

  bool is_c_or_cpp() const { return language == "c" || language == "cpp"; }
  bool is_python() const { return language == "python3" || language == "pypy3"; }
  bool mentions(std::string_view text) const;  // It does not look in testlib.h.
};

ExportedProgram exported_program(const judge::Host& host, const judge::Validator& validator);

std::vector<ExportedProgram> input_programs(const ExportedProblem& exported);

// The interactor comes first, if the package has one apart from its checker.
std::vector<ExportedProgram> output_programs(const ExportedProblem& exported);

// Returns a program that compares as the default validator does.
ExportedProgram default_validator();

// Says whether an output validator may give a test some of its points.
bool gives_scores(const judge::Package& package, const ExportedProgram& validator);

// Returns the flags that the package's one output validator gets on this test.
Words output_flags(const judge::Package& package, const judge::Test& test);

// Returns the flags that it gets on every test. Throws InputError if two tests differ in them.
Words common_output_flags(const judge::Package& package, const std::string& system);

// C++ and Python both read such a literal as exactly these bytes.
std::string byte_literal(std::string_view bytes);

// Returns one of the files in share/joink/adapters.
std::string adapter_file(const char* name);

}  // namespace joink::packager
