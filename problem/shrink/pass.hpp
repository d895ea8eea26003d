// A pass offers smaller versions of one input, the boldest first. None is known to be valid or to
// fail: the shrinker tries them.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/layout/dimension.hpp"
#include "problem/model/input_model.hpp"

namespace joink::problem {

struct Pass {
  std::size_t count = 0;
  std::function<std::optional<std::string>(std::size_t index)>
      candidate;  // Any thread may call it.
};

// An input as one model reads it. Passes refer to it, so it must outlive them.
struct Reading {
  Reading(const InputModel& input_model, Document read)
      : model(input_model),
        document(std::move(read)),
        dimensions(dimensions_of(model.layout(), document)) {}
  Reading(const Reading&) = delete;
  Reading& operator=(const Reading&) = delete;

  const InputModel& model;
  Document document;
  std::vector<Dimension> dimensions;
};

// How finely a pass cuts a sequence. Coarse passes are short, and do most of the work.
enum class Grain { Coarse, Medium, Fine };

// For each element of a sequence, whether it is among those chosen.
using Choice = std::vector<bool>;

Copies copies_without(const Choice& removed);

// A pass that tries `edit` on halves of the elements, then quarters and so on. At a fine grain, and
// with few elements, it also tries every pair.
Pass over_chunks(std::size_t size, Grain grain,
                 std::function<std::optional<std::string>(const Choice&)> edit);

// These delete elements, repair their counts, renumber what refers to them, and contract edges.
std::vector<Pass> removal_passes(const Reading& reading, Grain grain);

// These lower numbers and simplify letters.
std::vector<Pass> lowering_passes(const Reading& reading, Grain grain);

// These need no layout. They delete lines or tokens, and lower some earlier number by as many.
std::vector<Pass> blind_passes(const Text& text);

}  // namespace joink::problem
