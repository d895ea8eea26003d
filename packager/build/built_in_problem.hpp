// Builds a problem set of the built-in problem, which makes its files in this process.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "recipe/build/changes.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

bool is_built_in_set(const std::filesystem::path& root, const recipe::ProblemTemplate& problem);

// Holds the hashes of all that a build reads, from before it reads any of it.
class BuiltInSources {
 public:
  BuiltInSources(const std::filesystem::path& root, const recipe::BuildRecord& earlier,
                 const recipe::ProblemTemplate& problem);

  // Enters them in a record, apart from the files that it lists as made.
  void enter_in(recipe::BuildRecord& record) const;

  void require_unchanged() const;

 private:
  std::map<std::string, recipe::Content> of_tests_;  // The keys are paths from the root.
  std::vector<recipe::Content> others_;
};

recipe::BuiltFiles make_built_in_files(const std::filesystem::path& root,
                                       const recipe::BuildRecord& earlier,
                                       const recipe::ProblemTemplate& problem,
                                       recipe::ContentStore& store, int jobs);

}  // namespace joink::packager
