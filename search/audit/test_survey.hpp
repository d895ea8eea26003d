// What a package's tests hold: the format that fits them all, and how far each field goes in each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/package/model/package.hpp"
#include "judge/package/model/test_case.hpp"
#include "search/document/text.hpp"
#include "search/programs/given_constraints.hpp"

namespace joink::search {

using FieldRanges = std::vector<Range>;  // There is one for each field of a format.

struct SmallTest {
  const judge::Test* test;
  std::string input;
};

struct TestSurvey {
  std::vector<SmallTest> examples;        // The smallest comes first.
  std::optional<GivenConstraints> given;  // The package has these among its validators.
  std::optional<Constraints> format;      // It is empty if none was found that fits every test.
  std::vector<FieldRanges> ranges;        // With a format, there are these for each test.
};

// Throws InputError if a test cannot be read.
TestSurvey survey_tests(const judge::Package& package, int jobs);

// Returns nothing if the input does not fit the format. A large input is read a block at a time.
std::optional<FieldRanges> ranges_in(const Constraints& format, const judge::Data& input);

// Returns the input with the arguments and the files of the test.
judge::TestCase in_place_of(const judge::Package& package, const judge::Test& test,
                            std::string input);

}  // namespace joink::search
