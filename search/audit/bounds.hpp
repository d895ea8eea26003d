// Names the bounds of a problem's input that no test reaches.
#pragma once

#include "judge/jury/jury.hpp"
#include "search/audit/test_survey.hpp"

namespace joink::search {

// Each warning gives a value that the validators have accepted. The survey must have a format.
judge::Warnings unreached_bounds(const judge::Jury& jury, const TestSurvey& survey, int jobs);

}  // namespace joink::search
