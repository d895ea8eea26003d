// What the files of a test hold, and what its output validator is told.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/package/model/package.hpp"
#include "judge/package/model/test_case.hpp"

namespace joink::judge {

inline constexpr std::size_t max_test_file_bytes = std::size_t{1} << 30U;

// Returns a test's input or answer exactly as it is stored.
Data stored_test_file(const Package& package, const Test& test, const char* extension);

// Returns the same as programs get it, with CRLF made LF. A byte-order mark would fail correct
// solutions, and is an InputError.
Data read_test_file(const Package& package, const Test& test, const char* extension);

// Says whether this is a test's .files folder. The legacy format has none, so there a folder of
// that name is a group if it holds tests.
bool is_folder_of_extra_files(const Package& package, const std::filesystem::path& folder);

// Returns what the test's .files folder holds.
DataFiles read_extra_files(const Package& package, const Test& test);

// A test of an interactive or multi-pass problem that has no answer file gets an empty answer.
TestCase load_test_case(const Package& package, const Test& test);

// Says how the default output validator is to compare. Throws InputError if the flags are wrong.
Comparison comparison_for(const Metadata& metadata, const TestArguments& arguments);

// Returns the arguments for the output validator of this name, which is empty for the default one.
// The flags of problem.yaml come first, and then the test's own.
std::vector<std::string> output_validator_arguments(const Metadata& metadata,
                                                    const TestArguments& arguments,
                                                    const std::string& name = "");

}  // namespace joink::judge
