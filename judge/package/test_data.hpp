// The tree under a package's data/: which tests there are, in which order and groups, and what
// their files hold.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/package/package.hpp"
#include "judge/package/test_case.hpp"

namespace joink::judge {

inline constexpr std::size_t max_data_entries = 400'000;
inline constexpr std::size_t max_data_depth = 16;
inline constexpr std::size_t max_test_file_bytes = std::size_t{1} << 30U;

// Fills in the package's tests and root, from sample/ and secret/.
void read_tests(Package& package, const std::vector<Glob>& only);

// The tests of a folder such as "invalid_input", which are for validators and need no answers.
std::vector<Test> read_validator_tests(const Package& package, const std::string& name,
                                       Warnings& warnings);

// A test's input or answer, exactly as it is stored.
Data stored_test_file(const Package& package, const Test& test, const char* extension);

// The same as programs get it, with CRLF made LF. A byte-order mark would fail correct solutions,
// and is an InputError.
Data read_test_file(const Package& package, const Test& test, const char* extension);

TestCase load_test_case(const Package& package, const Test& test);

// How the default output validator is to compare. Throws InputError if the flags are wrong.
Comparison comparison_for(const Metadata& metadata, const TestArguments& arguments);

// Returns the arguments for the output validator of this name, which is empty for the default one.
// The flags of problem.yaml come first, and then the test's own.
std::vector<std::string> output_validator_arguments(const Metadata& metadata,
                                                    const TestArguments& arguments,
                                                    const std::string& name = "");

}  // namespace joink::judge
