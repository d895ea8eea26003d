// The example submissions of a verified package. Each target files them by what they earned.
#pragma once

#include <string>
#include <vector>

#include "judge/jury/expectations.hpp"
#include "judge/program/host/host.hpp"
#include "judge/verify/findings.hpp"

namespace joink::packager {

struct ExportedSubmission {
  std::string path;      // The package has it under this name, such as "accepted/a.cpp".
  std::string language;  // This is an id of languages.yaml.
  std::string standard;  // The package may state the year of its C++.
  judge::FileSet files;
  bool is_folder = false;  // A source that includes local headers counts as a folder.
  bool is_main = false;    // Polygon makes the answers with it.

  // Contest systems know only WA, TLE and RTE. A test with part of its points counts as WA.
  judge::Verdicts failures;
  judge::Verdict first_failure = judge::Verdict::Accepted;
  bool has_partly_scored_test = false;
  bool has_partial_score = false;

  std::string name() const;
};

// `order` has the indices of the tests as they are exported. `notes` gets a sentence for each
// submission that is left out.
std::vector<ExportedSubmission> exported_submissions(const judge::Host& host,
                                                     const judge::Findings& findings,
                                                     const std::vector<std::size_t>& order,
                                                     std::vector<std::string>& notes);

// Returns the sentence for a submission or a validator that an export does not hold.
std::string left_out(const std::string& name, const std::string& reason);

}  // namespace joink::packager
