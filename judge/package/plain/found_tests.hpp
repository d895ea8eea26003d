// Finds the tests among all else that a user keeps in a folder.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "judge/package/files/folder.hpp"
#include "judge/package/plain/saved_problem.hpp"

namespace joink::judge {

// All paths start at the folder.
struct FoundTest {
  std::string name;
  std::string input;
  std::string answer;  // It is empty if there is none.
  // A saved problem is one entry for all of its tests, and `input` is its file.
  std::shared_ptr<const SavedProblem> saved;
  // The test was saved for one program: this is its source without the extension, or its folder.
  std::filesystem::path owner;
};

// Returns the tests in natural order. Where several programs have their own, it returns those of
// `programs`, and throws InputError if these do not decide.
std::vector<FoundTest> find_tests(const PackageFolder& folder,
                                  const std::vector<std::string>& programs, Warnings& warnings);

}  // namespace joink::judge
