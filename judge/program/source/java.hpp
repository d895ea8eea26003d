// Java ties file names to class names. Contestants do not, so their files are renamed before javac
// sees them.
#pragma once

#include <string>
#include <vector>

#include "judge/sandbox/file_set.hpp"

namespace joink::judge {

struct JavaProgram {
  FileSet files;  // Each source is in UTF-8, and is named for its public class.
  // This is a full name, such as "codejam.Rotate". It is empty if no class has a main method.
  std::string main_class;
  std::vector<std::string> rivals;  // These classes have as good a claim to be the main one.
};

// A main method in the file `entry` is preferred, then one that Main of the default package
// declares or inherits, then that of any other Main, and then the first.
JavaProgram prepare_java(const FileSet& sources, const std::string& entry = "");

}  // namespace joink::judge
