// Languages are data: languages.yaml, and then the user's files, which override it key by key.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/text/yaml.hpp"

namespace joink::judge {

// What {entry} stands for.
enum class Entry { File, JavaClass };

struct Language {
  std::string id;
  std::string name;
  std::vector<std::string> extensions;
  std::string tool;                 // The compiler or interpreter.
  std::string package;              // The Debian package that has the tool.
  std::string trial;                // A trivial program, which shows that the tool works.
  std::vector<std::string> locate;  // Prints the real tool, where `tool` may be only a shim.
  std::vector<std::string> expose;  // Patterns for further host paths that it needs.
  std::vector<std::string> compile;
  std::vector<std::string> run;
  std::vector<std::string> out_of_memory;  // What its runtime prints when memory runs out.
  Entry entry = Entry::File;

  bool claims(const std::string& extension) const;
};

class Languages {
 public:
  // An extension belongs to the language that claimed it last.
  void add(const Yaml& file);

  const std::map<std::string, Language>& all() const { return by_id_; }

  // Null if there is none. An extension that nobody claims is tried in lower case too.
  const Language* named(const std::string& id) const;
  const Language* of_file(const std::string& name) const;

 private:
  std::map<std::string, Language> by_id_;
};

// Replaces each {name} that `values` has. A value is never searched for further names.
std::string fill_in(const std::string& text, const std::map<std::string, std::string>& values);

}  // namespace joink::judge
