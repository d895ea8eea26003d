// Reads a CMS task's tests and subtasks, from task.yaml or else from gen/GEN.
//
// Test 7 becomes "secret/007", or "secret/SUBTASK/007" once for each subtask that holds it. The
// tests of a first subtask that has no points are samples.
#pragma once

#include "judge/package/model/package.hpp"

namespace joink::judge {

// The package must have its checker or manager already.
void read_cms_tests(const Yaml& task, Package& package);

}  // namespace joink::judge
