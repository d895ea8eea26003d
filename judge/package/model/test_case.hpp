// Holds one input with its answer, ready to be judged. It may be a test of a package, or an input
// that the stress tester has just made.
#pragma once

#include <memory>

#include "judge/package/model/test_arguments.hpp"
#include "judge/sandbox/data.hpp"

namespace joink::judge {

struct TestCase {
  Data input;
  Data answer;
  std::shared_ptr<const TestArguments> arguments = std::make_shared<TestArguments>();
  DataFiles files;  // The submission and the input validators find these in their working folder.
  bool may_run_warm = false;  // No verdict will rest on it, so programs need no fresh start.
};

}  // namespace joink::judge
