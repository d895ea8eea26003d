// Lists the tests that a build looks after: those of generators.yaml, and those that the setter has
// put into data/ by hand.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "judge/jury/jury.hpp"
#include "recipe/build/content_store.hpp"
#include "recipe/data_rules.hpp"

namespace joink::recipe {

struct PlannedTest {
  TestRule rule;
  std::shared_ptr<const judge::TestArguments> group_arguments;
  const judge::JuryProgram* generator = nullptr;
  bool may_need_solution = false;         // Whether it does shows only once its generator has run.
  const PlannedTest* original = nullptr;  // The test that this one is made of links to.
  Contents setters_files;                 // These lie in data/, and no build made them.
  Contents files;                         // The build fills these in.

  // Returns the file that the test is to have, wherever it comes from, or null.
  const Content* find(const std::string& extension) const;
};

// Takes out of the record the files that have become the setter's: those of a test that no rule
// makes any more but that is to stay, and an answer to such a test that the setter has edited.
void release_setters_files(const judge::Package& package, const DataRules& rules,
                           const ContentStore& store, BuildRecord& record);

// The tests point at each other, so the list must not be copied.
std::vector<PlannedTest> plan_tests(const judge::Package& package, const DataRules& rules,
                                    const BuildRecord& earlier, const judge::Jury& jury,
                                    judge::Warnings& warnings);

// Returns the arguments of the test's group, with those of its own .yaml file.
judge::TestArguments arguments_of(const judge::Package& package, const PlannedTest& test);

}  // namespace joink::recipe
