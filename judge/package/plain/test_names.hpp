// What the path of a file in a plain folder tells: whether it is an input or an expected output, of
// which test, and whether that is a sample.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace joink::judge {

struct TestFileName {
  bool is_input = false;
  // An input and its output share this. It is the path without the words that tell them apart, and
  // is empty for a bare "input.txt".
  std::string test;
  // Of several outputs, the lowest rank counts: beside "1.ans", "1.out" is what a program printed.
  int rank = 0;
};

// Takes a path below the folder. Returns nothing for a file that is neither input nor output.
std::optional<TestFileName> test_file_name(const std::filesystem::path& path);

// A whole word must say so, and no other may deny it, as in "counterexample" or "secret/sample".
bool names_sample(const std::string& path);

// Compares as people count, so "2" comes before "10".
bool in_natural_order(const std::string& one, const std::string& other);

}  // namespace joink::judge
