// Tells a student's programs from their helper files, and finds the helpers of each. A program in a
// language such as C++ or Java starts from a file with a main function. One in a language such as
// Python starts from a file that no other imports.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "classroom/hand_ins/student_files.hpp"

namespace joink::judge {

enum class SourceRole {
  Program,
  Aid,  // It can run, but seems to be a test, a generator or a module with a trial of its own.
  Helper,
};

// Where the compiler is given every source, a helper need not be named by any other file.
enum class Helpers { Named, All };

class SourceGraph {
 public:
  struct Node {
    const HandedFile* file = nullptr;
    SourceRole role = SourceRole::Helper;
    std::string module;  // Other files call it this.
    std::set<std::string> mentions;
    std::vector<const Node*> uses;
  };

  // The sources must be readable, and all in this language.
  SourceGraph(StudentFiles& files, const Language& language,
              const std::vector<const HandedFile*>& sources);
  SourceGraph(const SourceGraph&) = delete;
  SourceGraph& operator=(const SourceGraph&) = delete;

  // Unless every source is blank, at least one of these is not a helper.
  const std::vector<Node>& nodes() const { return nodes_; }

  // The entry comes first.
  std::vector<const HandedFile*> sources_of(const Node& entry, Helpers helpers) const;

 private:
  void find_uses();
  bool may_use(const Node& user, const Node& used) const;
  void demote_imported(StudentFiles& files);

  bool has_main_function_;
  bool has_main_class_;
  std::vector<Node> nodes_;
};

}  // namespace joink::judge
