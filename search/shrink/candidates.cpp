#include "search/shrink/candidates.hpp"

#include <algorithm>
#include <array>

namespace joink::search {
namespace {

constexpr std::array<std::size_t, 3> most_pieces_by_grain = {8, 64, 1024};
constexpr std::size_t most_elements_for_neighbours = 200;
constexpr std::size_t most_elements_for_all_pairs = 12;

// The elements from `first` up to `end`, and perhaps one more.
struct Chunk {
  std::size_t first;
  std::size_t end;
  std::optional<std::size_t> partner;
};

std::vector<Chunk> chunks_of(std::size_t size, Grain grain) {
  const std::size_t most_pieces = most_pieces_by_grain.at(static_cast<std::size_t>(grain));
  std::vector<Chunk> chunks = {{0, size}};
  for (std::size_t pieces = 2; pieces <= most_pieces && pieces < 2 * size; pieces *= 2) {
    const std::size_t count = std::min(pieces, size);
    for (std::size_t piece = count; piece-- > 0;) {
      chunks.push_back({piece * size / count, (piece + 1) * size / count});
    }
  }
  if (grain == Grain::Coarse) return chunks;
  // Where a failure needs a certain size, most of the elements must stay.
  for (std::size_t length = size / most_pieces; length > 0; length /= 2) {
    chunks.push_back({size - length, size});
  }
  if (grain == Grain::Medium || size > most_elements_for_neighbours) return chunks;
  for (std::size_t first = 0; first < size; ++first) {
    const std::size_t reach = size <= most_elements_for_all_pairs ? size : first + 2;
    for (std::size_t other = first + 1; other < std::min(size, reach); ++other) {
      chunks.push_back({first, first + 1, other});
    }
  }
  return chunks;
}

}  // namespace

Copies copies_without(const Choice& removed) {
  Copies copies;
  for (const bool is_removed : removed) copies.push_back(is_removed ? 0 : 1);
  return copies;
}

Candidates over_chunks(std::size_t size, Grain grain,
                       std::function<std::optional<std::string>(const Choice&)> edit) {
  std::vector<Chunk> chunks = chunks_of(size, grain);
  return {chunks.size(),
          [size, chunks = std::move(chunks), edit = std::move(edit)](std::size_t index) {
            Choice choice(size);
            for (std::size_t i = chunks[index].first; i < chunks[index].end; ++i) choice[i] = true;
            if (chunks[index].partner) choice[*chunks[index].partner] = true;
            return edit(choice);
          }};
}

}  // namespace joink::search
