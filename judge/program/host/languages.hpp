// Languages are data: languages.yaml, and then the user's files, which override it key by key.
// docs/languages.md explains the keys.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/text/yaml.hpp"
#include "judge/program/host/toolchain.hpp"

namespace joink::judge {

// {entry} stands for a source file, for a class found in Java's sources, or for one found among the
// class files that the compiler made.
enum class Entry { File, JavaClass, CompiledClass };

// --sanitize adds these to a language.
struct RunTimeChecks {
  std::vector<std::string> compile;      // These flags go before the sources.
  std::vector<std::string> run;          // These flags go before the entry.
  std::vector<std::string> environment;  // The program runs with these NAME=VALUE pairs.
  std::vector<std::string> out_of_memory;
  std::vector<std::string> fault_marks;  // A report of a fault starts with one of these.
};

// With these, a program is started once and given many inputs, as judge/warm/protocol.hpp says.
struct Warming {
  std::string server;            // This file of libexec/joink/warm is built into {folder}/.warm.
  std::vector<std::string> run;  // These flags go before the entry.
  std::vector<std::string> environment;  // The program runs with these NAME=VALUE pairs.
};

struct Language {
  std::string id;
  std::string name;
  std::string code;                            // The package format calls the language this.
  std::vector<std::string> extensions;         // A file with one of these is in this language.
  std::vector<std::string> shared_extensions;  // Its sources may have these too.
  ToolSearch search;
  std::string trial;  // This trivial program shows whether the tool works.
  std::vector<std::string> compile;
  std::vector<std::string> quick_start;  // These flags make a program start sooner.
  std::vector<std::string>
      list_inputs;                 // With these flags, the compiler prints the files that it reads.
  std::string precompiled_header;  // This C++ header is worth compiling only once.
  std::vector<std::string> run;
  std::vector<std::string> out_of_memory;  // Its runtime prints one of these when memory runs out.
  std::vector<int> statuses;  // If there are any, a program that exits with another has failed.
  RunTimeChecks sanitize;
  Warming warming;
  Entry entry = Entry::File;
  int start_ms = 100;           // A trivial program runs for about this long.
  bool is_slow = false;         // Even a trivial program takes seconds to compile.
  bool is_fallback = false;     // A shared extension chooses it, if no language claims the sources.
  bool is_jury_only = false;    // No submission is in this language.
  bool has_users_tool = false;  // A user's file has named the tool.

  bool claims(const std::string& extension) const;
  bool has_source(const std::string& file_name) const;
};

class Languages {
 public:
  void add_built_in(const Yaml& file);

  // Reads a user's file. An extension belongs to the language that claimed it last.
  void add(const Yaml& file);

  // Reads a user's file for the jury's programs. Built-in languages take its tools, but keep their
  // commands and extensions.
  void add_toolchains(const Yaml& file);

  // Gives the id and the extensions of Python 3 to PyPy.
  void run_python_on_pypy();

  // Leaves only the languages that a submission can be in.
  void drop_jury_only();

  const std::map<std::string, Language>& all() const { return by_id_; }

  // Both return null if there is none. An extension that nobody claims is tried in lower case too.
  const Language* named(const std::string& id) const;
  const Language* of_file(const std::string& name) const;

  // Returns the language for a file that none claims, or null.
  const Language* fallback_for(const std::string& name) const;

 private:
  void take_extensions(const Language& claimant);

  std::map<std::string, Language> by_id_;
  std::set<std::string> built_in_;
};

// Replaces each {name} that `values` has. A value is never searched for further names.
std::string fill_in(const std::string& text, const std::map<std::string, std::string>& values);

}  // namespace joink::judge
