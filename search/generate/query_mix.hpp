// Chooses the kind of each line where there are several, as with queries. Such lines often depend
// on each other: only what has been added may be asked about, or removed.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "common/random/random.hpp"

namespace joink::search {

class QueryMix {
 public:
  QueryMix(std::size_t kinds, Random& random);

  struct Query {
    std::size_t kind;
    std::optional<std::size_t> echoed;  // It begins with the values of the query of this index.
  };

  // Draws the query that has this index of `count`. Index 0 begins a new sequence.
  Query draw(std::size_t index, std::size_t count, Random& random);

 private:
  // What a kind does with the queries of the adding kind.
  enum class Role { Ignores, Mentions, Removes };
  enum class Choice { Any, Newest, Oldest };

  // The sequence is cut into phases. In each, a kind stands as often as its share is large.
  std::vector<std::vector<std::size_t>> phases_;
  std::size_t adding_kind_;
  std::vector<Role> roles_;
  Choice choice_;
  std::deque<std::size_t> added_;
};

}  // namespace joink::search
