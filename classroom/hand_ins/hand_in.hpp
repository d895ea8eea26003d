// Finds the programs among the files of one student, or says why there is none.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/hand_ins/listing.hpp"
#include "classroom/students/labels.hpp"
#include "judge/package/model/metadata.hpp"
#include "judge/program/host/host.hpp"
#include "judge/program/source/sources.hpp"

namespace joink::judge {

// An attempt is one of a student's programs.
struct Attempt {
  HandedFile file;  // It starts from this file, which can no longer be read.
  Sources sources;
  // These are the sources without the helpers that nothing names, if there are such. A stray file
  // that does not compile must not fail the program.
  std::optional<Sources> without_strays;
  bool is_aid = false;  // It seems to be a test or a generator, and not the solution.
};

struct HandIn {
  Sender sender;
  bool late = false;
  std::vector<Attempt> attempts;
  // These tell what was left out, or why there is no attempt. They speak only of the student's own
  // files.
  std::vector<std::string> remarks;
};

// Fills in the attempts and the remarks. For a submit-answer problem, all files are one attempt.
void find_attempts(const Host& host, const Metadata& metadata, Listing files, HandIn& hand_in);

}  // namespace joink::judge
