// Guesses the shape of the lines of one part, from the lines that it covers in the examples.
#pragma once

#include <vector>

#include "problem/layout/document.hpp"

namespace joink::problem {

struct ExampleLine {
  const Tokens* tokens;
  const TextReader* reader;  // It knows the values that came before the part.
};

// The cost says how far-fetched a guess is. One plain token costs a little under 1.
struct Guess {
  Layout layout;
  double cost = 0;
};

// The counts that the single fields in `scope` could give.
std::vector<Count> given_counts(const std::vector<FieldId>& scope);

// What it costs to add this count to the layout.
double cost_of_count(const Layout& layout, const Count& count);

// Each way to give shapes to the layout's last part, which has none yet, so that the lines fit.
std::vector<Guess> guess_shapes(const Layout& layout, const std::vector<ExampleLine>& lines,
                                const std::vector<FieldId>& scope);

// Widens a part so that it may take a line which it refuses: a new key gets a shape, and a field of
// numbers becomes one of words. Returns false if neither helps.
bool widen_for(Layout& layout, std::size_t part, const Tokens& line);

}  // namespace joink::problem
