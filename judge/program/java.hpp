// Java ties file names to class names. Contestants do not, so their files are renamed before javac
// sees them.
#pragma once

#include <string>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

struct JavaProgram {
  FileSet files;  // Each source is in UTF-8, and is named for its public class.
  std::string
      main_class;  // It is a full name, such as "codejam.Rotate", or empty if none has main.
};

// The main method in the file `entry` is preferred, then that of Main, and then the first.
JavaProgram prepare_java(const FileSet& sources, const std::string& entry = "");

}  // namespace joink::judge
