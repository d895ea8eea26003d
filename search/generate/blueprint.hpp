// What an input is like, apart from its size. A blueprint that is hard on a program at a small size
// can be written again at the limits.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "search/document/text.hpp"

namespace joink::search {

// How large a count is, or a field that bounds others, within what the input has room for.
enum class Scale {
  Shared,   // It is as large as it can be while the later counts grow along with it.
  Largest,  // It leaves the later counts only what it cannot use.
  Half,
  Root,
  Few,
  Least,
};

struct Blueprint {
  struct Choice {
    std::uint64_t style_seed = 0;
    Scale scale = Scale::Shared;
  };

  std::uint64_t seed = 0;      // All that is not chosen for a field follows from this.
  std::vector<Choice> fields;  // If this is empty, only the styles are fixed, and not the sizes.
  std::uint64_t special_seed = 0;  // Unless this is 0, it chooses rules that the problem lacks.
  // Unless this valid input is empty, the new one is an enlargement of it. See enlarge.hpp.
  std::string original;
};

std::uint64_t any_seed(Random& random);
Blueprint random_blueprint(const Constraints& format, Random& random);

// Makes one or two of the choices anew.
Blueprint mutated(Blueprint blueprint, const Constraints& format, Random& random);

}  // namespace joink::search
