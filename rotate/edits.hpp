// Random edits that make a case smaller and keep it legal.
#pragma once

#include <tuple>

#include "common/random/random.hpp"
#include "rotate/corpus.hpp"

namespace joink::rotate_problem {

// What shrinking lowers, most important first: cases, N, K and pieces, each summed over the file.
using Size = std::tuple<std::size_t, int, int, int>;

Size size_of(const Case& test);
Size size_of(const Cases& cases);
int largest_n(const Cases& cases);

// Up to `count` different legal cases, each smaller than `test`, the smallest first.
Cases smaller_cases(const Case& test, std::size_t count, Random& random);

}  // namespace joink::rotate_problem
