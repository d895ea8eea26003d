// A compiled program is a value that holds all that is needed to run it in any sandbox.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/program/host/languages.hpp"
#include "judge/runner/limits.hpp"
#include "judge/sandbox/file_set.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

// This holds a command from languages.yaml, with what is known before a sandbox and limits are
// chosen.
struct CommandTemplate {
  std::vector<std::string> words;
  std::map<std::string, std::string> values;
  std::vector<std::string> sources;  // These replace the word "{sources}".

  // The flags go after the command's own, which they may override, and before the files that it
  // names.
  void add_flags(const std::vector<std::string>& flags);
  void add_environment(const std::vector<std::string>& pairs);  // Each is NAME=VALUE.

  std::vector<std::string> fill(const std::string& folder, const RunLimits& limits) const;
};

struct Program {
  FileSet files;
  CommandTemplate command;
  View view;
  std::string toolchain_identity;
  std::string libraries;  // This changes with what the program can load from the host.
  // It rests on these files of the host. A bare name is that of a tool on the PATH.
  std::vector<std::string> host_files;
  std::vector<std::string> own_files;      // These files are also in its working folder.
  std::vector<std::string> out_of_memory;  // Its runtime prints one of these when memory runs out.
  std::vector<int> statuses;   // If there are any, it has failed when it exits with another.
  bool is_ready_made = false;  // The user gave an executable, and no sources.
  bool is_sanitized = false;   // It was built for --sanitize.
  std::vector<std::string> fault_marks;  // A report of a fault starts with one of these.
  Warming warming;
  std::string jurys_name;  // A program of the jury's has the name of its file or folder here.
};

}  // namespace joink::judge
