#include "problem/shrink/pass.hpp"

#include <algorithm>

namespace joink::problem {
namespace {

// The elements from `first` up to `end`, and perhaps one more.
struct Chunk {
  std::size_t first;
  std::size_t end;
  std::optional<std::size_t> partner;
};

std::vector<Chunk> chunks_of(std::size_t size, Grain grain) {
  const std::size_t most_pieces = grain == Grain::Coarse ? 8 : grain == Grain::Medium ? 64 : 1024;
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
  if (grain == Grain::Medium || size > 200) return chunks;
  for (std::size_t first = 0; first < size; ++first) {
    const std::size_t reach = size <= 12 ? size : first + 2;
    for (std::size_t other = first + 1; other < std::min(size, reach); ++other) {
      chunks.push_back({first, first + 1, other});
    }
  }
  return chunks;
}

std::optional<std::string> with_lowered(Text text, Place place, Number by) {
  std::string& token = text[place.line][place.column];
  const std::optional<Number> count = number_of(token);
  if (!count || *count < by) return std::nullopt;
  token = token_of(*count - by);
  return join_text(text);
}

// The first few positive numbers on short lines, and also no place at all.
std::vector<std::optional<Place>> possible_counts(const Text& text) {
  constexpr std::size_t most_counts = 4;
  std::vector<std::optional<Place>> counts = {std::nullopt};
  for (std::size_t line = 0; line < text.size() && counts.size() <= most_counts; ++line) {
    if (text[line].size() > most_counts) continue;
    for (std::size_t column = 0; column < text[line].size(); ++column) {
      if (number_of(text[line][column]) > 0) counts.emplace_back(Place{line, column});
    }
  }
  return counts;
}

}  // namespace

Copies copies_without(const Choice& removed) {
  Copies copies;
  for (const bool is_removed : removed) copies.push_back(is_removed ? 0 : 1);
  return copies;
}

Pass over_chunks(std::size_t size, Grain grain,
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

std::vector<Pass> blind_passes(const Text& text) {
  std::vector<Pass> passes;
  for (const std::optional<Place> count : possible_counts(text)) {
    const auto finish = [count](Text edited, const Choice& choice) -> std::optional<std::string> {
      if (!count) return join_text(edited);
      if (edited[count->line].empty()) return std::nullopt;
      return with_lowered(std::move(edited), *count, std::ranges::count(choice, true));
    };
    passes.push_back(over_chunks(text.size(), Grain::Coarse, [&text, finish](const Choice& choice) {
      Text edited = text;
      for (std::size_t line = 0; line < text.size(); ++line) {
        if (choice[line]) edited[line].clear();
      }
      return finish(std::move(edited), choice);
    }));
    const std::size_t widest = std::ranges::max_element(text, {}, &Tokens::size) - text.begin();
    passes.push_back(over_chunks(text[widest].size(), Grain::Coarse,
                                 [&text, widest, finish](const Choice& choice) {
                                   Text edited = text;
                                   for (std::size_t column = 0; column < choice.size(); ++column) {
                                     if (choice[column]) edited[widest][column] = deleted;
                                   }
                                   return finish(std::move(edited), choice);
                                 }));
  }
  return passes;
}

}  // namespace joink::problem
