// Lists a few things in a sentence, however many there are.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace joink::judge {

inline constexpr std::size_t short_list_length = 5;

// Gives a text such as "a, b, c, d, e, and 7 more". `unlisted` counts further things of the kind.
inline std::string short_list(const std::vector<std::string>& things,
                              const std::string& separator = ", ", std::size_t unlisted = 0) {
  const std::size_t shown = std::min(things.size(), short_list_length);
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) text += (i == 0 ? "" : separator) + things[i];
  const std::size_t more = things.size() - shown + unlisted;
  return more == 0 ? text : text + separator + "and " + std::to_string(more) + " more";
}

}  // namespace joink::judge
