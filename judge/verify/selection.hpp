// What the user chose to verify of a package, by --submission and --test.
#pragma once

#include <string>
#include <vector>

#include "judge/jury/example_submissions.hpp"

namespace joink::judge {

// An empty list of patterns chooses everything.
struct Selection {
  std::vector<Glob> submissions;
  std::vector<Glob> tests;

  bool is_narrow() const { return !submissions.empty() || !tests.empty(); }
  bool has_test(const Test& test) const;
};

// Keeps the chosen examples. Of their expectations it keeps what the chosen tests can decide: a
// submission that must fail somewhere need not fail on these.
void keep_selected(const Selection& selection, const Package& whole,
                   std::vector<ExampleSubmission>& examples);

// Throws InputError for a pattern that matches nothing in any of the packages. It stays silent if
// one of them cannot be read, since the pattern may have been meant for that one.
void require_matches(Selection selection, const std::vector<std::string>& packages);

}  // namespace joink::judge
