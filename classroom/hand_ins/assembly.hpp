// Puts a program together from a student's files, so that it builds without the student's project
// settings. A header is found even if it lies in another folder, or is spelt in another case.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "classroom/hand_ins/student_files.hpp"
#include "judge/program/source/sources.hpp"

namespace joink::judge {

class Assembler {
 public:
  Assembler(const Languages& languages, StudentFiles& files);

  // The first source is the entry. The headers and data files that the sources name come along.
  Sources assemble(const std::vector<const HandedFile*>& sources);

  // Says whether the file is part of any program so far.
  bool has_used(const HandedFile& file) const { return used_.contains(&file); }

 private:
  const HandedFile* find(const std::filesystem::path& name, const HandedFile& from) const;
  void place(const HandedFile& file, const std::string& path);
  void follow_includes(const HandedFile& file, const std::string& path);
  void add_data_files(const HandedFile& entry);

  const Languages& languages_;
  StudentFiles& files_;
  std::multimap<std::string, const HandedFile*> by_name_;  // The names are in lower case.
  std::set<const HandedFile*> used_;
  FileSet program_;
};

}  // namespace joink::judge
