// Says how much of one student's hand-in is read. docs/teaching.md states the main figures.
#pragma once

#include <cstddef>

namespace joink::judge::hand_in_limits {

inline constexpr std::size_t files = 20'000;
inline constexpr std::size_t archive_bytes = std::size_t{128} << 20U;  // All archives share this.
inline constexpr int archive_depth = 3;   // So many archives may lie one inside another.
inline constexpr int other_archives = 5;  // So many may be in a format other than zip.
inline constexpr std::size_t source_files = 500;
inline constexpr std::size_t source_bytes = std::size_t{16} << 20U;  // All programs share this.
inline constexpr std::size_t programs = 20;

}  // namespace joink::judge::hand_in_limits
