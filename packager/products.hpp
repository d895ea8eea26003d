// Works out, in memory, every file that a build makes.
#pragma once

#include <filesystem>
#include <string>

#include "generator/test_set.hpp"
#include "packager/ledger.hpp"

namespace joink::packager {

// Changes whenever the products might.
std::string recipe_hash(const std::filesystem::path& root, const Ledger& ledger);

// By their paths in the problem set. Every input, also one that the setter added to data/ by hand,
// is validated against its group, and has answers on which the solver and the literal rules agree.
// A fault in the setter's files is an InputError.
FileContents make_products(const std::filesystem::path& root, const Ledger& ledger);

}  // namespace joink::packager
