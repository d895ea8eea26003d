// Removes some of the things that a dimension counts, such as vertices or positions of an array,
// and renumbers the values that name them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/shrink/candidates.hpp"

namespace joink::search {

class Renumbering {
 public:
  Renumbering(const Reading& reading, const Dimension& dimension);

  // Whether any value seems to name an element of the dimension.
  bool has_ids() const { return !ids_.empty(); }
  std::size_t edge_count() const { return edges_.size(); }

  // Each of these removes the chosen elements, and differs in what becomes of the values that name
  // them.
  std::optional<std::string> merge_into_neighbours(const Choice& removed, bool drop_loops) const;
  std::optional<std::string> drop_rows(const Choice& removed) const;
  std::optional<std::string> rank_again(const Choice& removed) const;  // This suits a permutation.

  // Merges the two ends of each chosen edge. A list of parents counts as edges too.
  std::optional<std::string> contract(const Choice& edges) const;

  // Deletes the rows of the chosen edges, and then the elements that no value names any more.
  std::optional<std::string> delete_edges(const Choice& edges) const;

 private:
  struct Id {
    const Value* value;
    std::size_t element;  // It equals the dimension's size for the end of a half-open range.
  };
  struct Edge {
    std::size_t tail;
    std::size_t head;
    const Value* row;
    bool is_written;  // Both ends stand in the row. Otherwise one is the row's own index.
  };

  // For each element, the one that takes its place: itself if it stays, or none.
  using Heirs = std::vector<std::optional<std::size_t>>;

  void find_edges();
  std::optional<std::string> apply(const Heirs& heirs, bool drop_loops,
                                   const Choice& deleted_edges = {}) const;

  const Reading& reading_;
  const Dimension& dimension_;
  Number first_id_ = 1;
  std::vector<Id> ids_;  // They are in the input's order.
  std::vector<Edge> edges_;
  bool edges_are_distinct_ = false;
};

}  // namespace joink::search
