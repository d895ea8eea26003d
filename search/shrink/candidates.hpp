// What the shrinking passes are made of. Each offers smaller versions of one input, the boldest
// first. None is known to be valid or to fail: the shrinker tries them.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "constraints/draw/beliefs.hpp"
#include "search/document/dimension.hpp"

namespace joink::search {

struct Candidates {
  std::size_t count = 0;
  std::function<std::optional<std::string>(std::size_t index)> make;  // Any thread may call it.
};

// An input as one hypothesis reads it. Candidates refer to it, so it must outlive them.
struct Reading {
  Reading(const Beliefs& believed, Document read)
      : beliefs(believed),
        document(std::move(read)),
        dimensions(dimensions_of(beliefs.format(), document)) {}
  Reading(const Reading&) = delete;
  Reading& operator=(const Reading&) = delete;

  const Beliefs& beliefs;
  Document document;
  std::vector<Dimension> dimensions;
};

// How finely a pass cuts a sequence. Coarse passes are short, and do most of the work.
enum class Grain { Coarse, Medium, Fine };

// For each element of a sequence, whether it is among those chosen.
using Choice = std::vector<bool>;

Copies copies_without(const Choice& removed);

// These try `edit` on halves of the elements, then quarters and so on. At a fine grain, and
// with few elements, they also try every pair.
Candidates over_chunks(std::size_t size, Grain grain,
                       std::function<std::optional<std::string>(const Choice&)> edit);

}  // namespace joink::search
