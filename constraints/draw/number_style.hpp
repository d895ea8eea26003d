// Draws numbers in the ways that expose bugs: at the ends of their range, nearly equal, in order,
// or next to a constant of the programs. Uniform numbers find little, since they almost never tie.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "common/random/random.hpp"
#include "constraints/draw/hard_sequences.hpp"
#include "constraints/tree/rule.hpp"

namespace joink::constraints {

// A share from 0 up to 1, in a few thousand steps.
double share_below_one(Random& random);
inline bool by_chance(double share, Random& random) { return share_below_one(random) < share; }

// All ranges here are of whole numbers, and are not empty.
Number uniform_in(Range range, Random& random);

// Each order of magnitude is as likely as another.
Number any_magnitude_in(Range range, Random& random);

// A length or a count. It is often the largest that the range allows.
Number size_in(Range range, Random& random);

// A power of two or one of the notable numbers, or a neighbour of that.
Number next_to_notable(const std::vector<Number>& notable, Range range, Random& random);

// One way of drawing, which is chosen at random and then kept for many values.
class NumberStyle {
 public:
  NumberStyle() = default;  // This style is uniform.
  explicit NumberStyle(Random& random);
  // This is a style for a large input: uniform, one of the above, or a hard sequence.
  static NumberStyle for_large_input(Random& random);

  // Draws the value for this index of a sequence of `count`. `notable` are numbers worth coming
  // near.
  Number draw(Range range, std::size_t index, std::size_t count, const std::vector<Number>& notable,
              Random& random);

  // Makes room for this many different values, if the style keeps to a narrow window.
  void spread_over(std::size_t count);

 private:
  enum class Kind {
    Uniform,
    Low,
    High,
    NearZero,
    Magnitude,
    Ends,
    Cluster,
    Few,
    Outliers,
    Notable,
    Multiples,
    NearPowers,
    Primes,
    Rising,
    Falling,
    Valley,
    Shares,
    Mixed
  };

  static Kind any_plain_kind(Random& random);
  Number draw_as(Kind kind, Range range, Number progress, const std::vector<Number>& notable,
                 Random& random);

  Kind kind_ = Kind::Uniform;
  Number width_ = 0;
  std::array<Kind, 3> kinds_of_favourites_{};
  std::vector<Number> favourites_;  // They are drawn with the first value.
  std::optional<HardSequence> hard_;
};

}  // namespace joink::constraints
