// Fills a pool with thousands of small inputs from the engine, a few dozen at the limits in
// different shapes, and inputs that pack many cases into one. The reference answers them all.
#pragma once

#include <optional>

#include "search/cover/specimen.hpp"
#include "search/problem/find.hpp"
#include "search/programs/any_problem.hpp"

namespace joink::search {

struct Harvest {
  Engine* engine = nullptr;             // It has learnt what the problem's input is.
  std::optional<Failure> jury_failure;  // This is the first valid input that the reference failed.
  Counters counters;
};

// It gathers up to `bounds.files` small inputs, and others in proportion. None has more bytes than
// `most_bytes`.
Harvest gather(AnyProblem& problem, Pool& pool, const SearchBounds& bounds, std::size_t most_bytes,
               const ShowProgress& show);

}  // namespace joink::search
