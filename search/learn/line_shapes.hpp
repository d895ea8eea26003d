// Guesses the shape of the lines of one part of an input, from the lines that it covers in the
// examples. A part is one line, or a repeat.
#pragma once

#include <optional>
#include <vector>

#include "constraints/tree/reader.hpp"
#include "search/document/document.hpp"

namespace joink::search {

// A guess at how many lines, tokens or letters there are.
struct CountGuess {
  enum class Kind { Fixed, Given, Free };

  Kind kind = Kind::Fixed;
  std::size_t fixed = 1;
  FieldId field = 0;
  Formula formula;

  // The length where these values have been read. The count must not be free.
  Number length_after(const Values& values) const;
  double cost_in(const Constraints& format) const;
  void give_to(Constraints& format, NodeId node) const;
};

struct ExampleLine {
  const Tokens* tokens;
  const Values* before;  // These came before the part.
};

// The cost says how far-fetched a guess is. One plain token costs a little under 1.
struct Guess {
  Constraints format;
  double cost = 0;
};

// The counts that the single fields in `scope` could give.
std::vector<CountGuess> given_counts(const std::vector<FieldId>& scope);

// Each way to add a line, or a choice of lines, below `parent`, so that the lines fit and
// the cost is at most so much.
std::vector<Guess> guess_shapes(const Constraints& format, NodeId parent,
                                const std::vector<ExampleLine>& lines,
                                const std::vector<FieldId>& scope, double most_cost);

// Widens the format so that it may take the line that a reader has refused: a new key gets a shape,
// a field of numbers becomes one of words, and a word a line of text. Returns false if none helps.
bool widen_for(Constraints& format, Reader& refuser, const Tokens& line);

}  // namespace joink::search
