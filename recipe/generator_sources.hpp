// Gathers the files of a generator that a command of generators.yaml names.
#pragma once

#include "recipe/data_rules.hpp"

namespace joink::recipe {

// The rule must have a command. Throws InputError at the rule if a file is missing.
judge::Sources generator_sources(const judge::Package& package, const DataRules& rules,
                                 const TestRule& rule);

}  // namespace joink::recipe
