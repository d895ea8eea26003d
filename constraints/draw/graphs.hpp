// Draws trees and graphs of the shapes that setters test with: paths, stars, brooms, binary trees
// and random ones.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "common/random/random.hpp"

namespace joink::constraints {

struct GraphStyle {
  enum class Shape { Path, Star, Binary, Caterpillar, Broom, TwoArms, Any };
  enum class Order { AsGrown, Reversed, Shuffled };

  explicit GraphStyle(unsigned flavour);  // It takes its choices from these random bits.

  Shape shape;    // It says how the vertices of the spanning tree hang together.
  Order order;    // The edges are listed in this order.
  bool has_tree;  // A graph that need not be connected gets such a tree all the same.
  bool relabels;  // Otherwise the first vertex is the root.
  bool flips;     // Otherwise each edge leads away from the root.
  bool is_loose;  // Edges that need only differ are drawn one by one, with no shape.
};

struct GraphOrder {
  GraphStyle style;
  std::size_t vertices = 0;
  std::size_t edges = 0;
  bool connected = false;
  bool acyclic = false;
  bool simple = false;     // No two edges join the same vertices.
  bool ascending = false;  // Each edge names its lower vertex first.
};

using Edges = std::vector<std::pair<std::size_t, std::size_t>>;

// In a tree of this shape, each vertex but 0 hangs from an earlier one.
std::size_t parent_of(std::size_t child, std::size_t vertices, GraphStyle::Shape shape,
                      Random& random);

// The vertices count from 0, and no edge is a loop. Returns nothing if there is no such graph.
std::optional<Edges> draw_graph(const GraphOrder& order, Random& random);

}  // namespace joink::constraints
