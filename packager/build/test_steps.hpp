// Takes one test through its steps: generating, validating and answering. A step is skipped if the
// store knows what it gives. Threads may work on different tests at once.
#pragma once

#include <string>

#include "packager/build/planned_tests.hpp"
#include "packager/build/second_runs.hpp"
#include "packager/build/workbench.hpp"

namespace joink::packager {

class TestSteps {
 public:
  TestSteps(const judge::Package& package, const Toolbox& toolbox, ContentStore& store)
      : package_(package), toolbox_(toolbox), store_(store) {}

  bool needs_generating(const PlannedTest& test);

  // Says whether the test's command gave other bytes on a second run, now or in an earlier build.
  bool varies(const PlannedTest& test);

  // Fills in the files that the rule gives. These functions throw TestFault and TooSlow.
  void make_input(PlannedTest& test, Workbench& bench);

  // Returns the files that the test still lacks. Every test must have its input by now.
  Contents validate_and_answer(const PlannedTest& test, Workbench& bench);

 private:
  Contents generate(const PlannedTest& test, Workbench& bench);
  void copy_files(PlannedTest& test);
  void validate(const recipe::TestRule& rule, const judge::TestCase& files,
                const std::string& facts, Workbench& bench);
  Contents record_interaction(const PlannedTest& test, const judge::TestCase& files,
                              const std::string& facts, Workbench& bench);

  const judge::Package& package_;
  const Toolbox& toolbox_;
  ContentStore& store_;
  SecondRuns second_runs_;
};

}  // namespace joink::packager
