// The named passes of the shrinker. Each gives several lists of candidates, and the shrinker goes
// through those in order.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "search/shrink/candidates.hpp"

namespace joink::search {

using MakeCandidates = std::vector<Candidates>(const Reading&, Grain);

MakeCandidates delete_elements;  // It repairs their count.
MakeCandidates renumber;  // It deletes vertices or places, and renames the values that name them.
MakeCandidates carry_amounts;   // It adds what it deletes to the elements that stay.
MakeCandidates delete_in_step;  // It deletes from several sequences that must stay equally long.
MakeCandidates scale_values;    // It changes many numbers at once, and keeps their order.
MakeCandidates flatten_values;  // It makes stretches of numbers 0 or 1, and letters all the same.
MakeCandidates lower_values;    // It makes one number at a time simpler.
MakeCandidates delete_blindly;

struct Pass {
  enum class Kind { Deleting, Lowering, Blind };

  std::string_view name;
  Kind kind;
  MakeCandidates* make;
};

inline constexpr std::array passes = {
    Pass{"delete", Pass::Kind::Deleting, delete_elements},
    Pass{"renumber", Pass::Kind::Deleting, renumber},
    Pass{"carry", Pass::Kind::Deleting, carry_amounts},
    Pass{"delete_in_step", Pass::Kind::Deleting, delete_in_step},
    Pass{"scale", Pass::Kind::Lowering, scale_values},
    Pass{"flatten", Pass::Kind::Lowering, flatten_values},
    Pass{"lower", Pass::Kind::Lowering, lower_values},
    Pass{"blind", Pass::Kind::Blind, delete_blindly},
};

}  // namespace joink::search
