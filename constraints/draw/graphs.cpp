#include "constraints/draw/graphs.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace joink::constraints {
namespace {

Edges draw_tree(std::size_t vertices, GraphStyle::Shape shape, Random& random) {
  Edges edges;
  for (std::size_t child = 1; child < vertices; ++child) {
    edges.emplace_back(parent_of(child, vertices, shape, random), child);
  }
  return edges;
}

void add_edges(Edges& edges, const GraphOrder& order, Random& random) {
  if (edges.size() == order.edges) return;
  std::set<std::pair<std::size_t, std::size_t>> present(edges.begin(), edges.end());
  const std::size_t reach = order.simple || random.coin() ? order.vertices : 3;
  while (edges.size() < order.edges) {
    const std::size_t tail = random.below(order.vertices - 1);
    const std::size_t head = tail + 1 + random.below(std::min(reach, order.vertices - 1 - tail));
    if (!order.simple || present.emplace(tail, head).second) edges.emplace_back(tail, head);
  }
}

}  // namespace

GraphStyle::GraphStyle(unsigned flavour) {
  const auto choose = [&](unsigned choices) {
    return std::exchange(flavour, flavour / choices) % choices;
  };
  shape = std::min(static_cast<Shape>(choose(9)), Shape::Any);
  order = std::min(static_cast<Order>(choose(4)), Order::Shuffled);
  has_tree = choose(2) == 0;
  relabels = choose(3) != 0;
  flips = choose(3) != 0;
  is_loose = choose(3) == 0;
}

std::size_t parent_of(std::size_t child, std::size_t vertices, GraphStyle::Shape shape,
                      Random& random) {
  using enum GraphStyle::Shape;
  switch (shape) {
    case Path: return child - 1;
    case Star: return 0;
    case Binary: return (child - 1) / 2;
    case Caterpillar: return child - 1 - random.below(std::min<std::size_t>(child, 3));
    case Broom: return std::min(child - 1, vertices / 2);
    case TwoArms: return std::max<std::size_t>(child, 2) - 2;
    default: return random.below(child);
  }
}

std::optional<Edges> draw_graph(const GraphOrder& order, Random& random) {
  const std::size_t pairs = order.vertices * (order.vertices - 1) / 2;
  if (order.vertices == 0 || (order.connected && order.edges + 1 < order.vertices) ||
      ((order.simple || pairs == 0) && order.edges > pairs)) {
    return std::nullopt;
  }
  Edges edges =
      order.connected || order.style.has_tree
          ? draw_tree(std::min(order.vertices, order.edges + 1), order.style.shape, random)
          : Edges();
  add_edges(edges, order, random);
  if (order.style.order == GraphStyle::Order::Reversed) std::ranges::reverse(edges);
  if (order.style.order == GraphStyle::Order::Shuffled) random.shuffle(edges);
  if (order.ascending) return edges;

  std::vector<std::size_t> labels(order.vertices);
  std::iota(labels.begin(), labels.end(), 0);
  if (order.style.relabels) random.shuffle(labels);
  const bool flips = !order.acyclic && order.style.flips;
  for (auto& [tail, head] : edges) {
    tail = labels[tail];
    head = labels[head];
    if (flips && random.coin()) std::swap(tail, head);
  }
  return edges;
}

}  // namespace joink::constraints
