// Gives the input validators inputs that differ from a test only in their form.
#pragma once

#include "judge/jury/jury.hpp"
#include "search/audit/test_survey.hpp"

namespace joink::search {

struct NearMisses {
  judge::Warnings warnings;    // One line names all that the validators accept.
  bool accepts_words = false;  // They even take a word in the place of a number.
};

// The survey must have an example.
NearMisses try_near_misses(const judge::Jury& jury, const TestSurvey& survey);

}  // namespace joink::search
