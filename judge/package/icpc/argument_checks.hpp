// Looks for arguments to validators that will not do what the setter meant.
#pragma once

#include "judge/package/model/package.hpp"

namespace joink::judge {

// `file` is the one that made `arguments` of those that were `inherited`.
void warn_of_odd_arguments(const Package& package, const TestArguments& arguments,
                           const TestArguments& inherited, const Yaml& file, Warnings& warnings);

}  // namespace joink::judge
