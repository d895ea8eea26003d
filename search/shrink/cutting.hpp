// The first step of shrinking a large input. It deletes from the raw bytes, by the input's outline,
// and so needs neither a known format nor much more memory than the input itself.
#pragma once

#include <cstddef>
#include <string_view>

#include "search/shrink/shrinker.hpp"

namespace joink::search {

inline constexpr std::string_view cutting_name = "cut";  // It counts as one of the passes.

// Only an input with more bytes than this is cut.
inline constexpr std::size_t least_bytes_to_cut = 200'000;

// Returns a failure of the same kind, which is as small as cutting could quickly make it. If
// `is_learnt`, the engine has learnt from the input, and can tell which others are plausible.
Failure cut_down(Engine& engine, Gate& gate, Failure failure, bool is_learnt,
                 const OnSmaller& on_smaller);

}  // namespace joink::search
