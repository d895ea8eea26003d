// The pass that needs no format. It deletes lines or tokens, and lowers some earlier number by as
// many.
#include <algorithm>

#include "search/shrink/passes.hpp"

namespace joink::search {
namespace {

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

std::vector<Candidates> delete_blindly(const Reading& reading, Grain /*grain*/) {
  const Text& text = reading.document.text;
  std::vector<Candidates> lists;
  for (const std::optional<Place> count : possible_counts(text)) {
    const auto finish = [count](Text edited, const Choice& choice) -> std::optional<std::string> {
      if (!count) return join_text(edited);
      if (edited[count->line].empty()) return std::nullopt;
      return with_lowered(std::move(edited), *count, std::ranges::count(choice, true));
    };
    lists.push_back(over_chunks(text.size(), Grain::Coarse, [&text, finish](const Choice& choice) {
      Text edited = text;
      for (std::size_t line = 0; line < text.size(); ++line) {
        if (choice[line]) edited[line].clear();
      }
      return finish(std::move(edited), choice);
    }));
    const std::size_t widest = std::ranges::max_element(text, {}, &Tokens::size) - text.begin();
    lists.push_back(over_chunks(text[widest].size(), Grain::Coarse,
                                [&text, widest, finish](const Choice& choice) {
                                  Text edited = text;
                                  for (std::size_t column = 0; column < choice.size(); ++column) {
                                    if (choice[column]) edited[widest][column] = deleted;
                                  }
                                  return finish(std::move(edited), choice);
                                }));
  }
  return lists;
}

}  // namespace joink::search
