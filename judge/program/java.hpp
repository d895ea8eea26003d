// Java ties file names to class names. Contestants do not, so their files are renamed before javac
// sees them.
#pragma once

#include <string>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

struct JavaProgram {
  FileSet files;           // In UTF-8, and each named for its public class.
  std::string main_class;  // Such as "codejam.Rotate"; empty if no class has a main method.
};

JavaProgram prepare_java(const FileSet& sources);

}  // namespace joink::judge
