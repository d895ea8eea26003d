// By the format, each file in output_validators/ is a validator. Some packages keep the sources of
// a single validator loose in there instead, and this tells the two apart.
#pragma once

#include <vector>

#include "judge/package/model/package.hpp"

namespace joink::judge {

// Says whether there are several files, and all but one of them can only be parts of a program.
bool are_one_program(const std::vector<Validator>& validators);

}  // namespace joink::judge
