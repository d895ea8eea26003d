// Reads a task in the layout of CMS's loader italy_yaml, which task.yaml describes, into the same
// model as an ICPC package. What we cannot judge as CMS would is refused.
#pragma once

#include "judge/package/model/package.hpp"

namespace joink::judge {

// Fills in all of `package` from its folder. The files of the tests that gen/GEN makes may still be
// missing.
void read_cms_task(Package& package);

}  // namespace joink::judge
