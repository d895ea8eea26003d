// The files of a package for each contest system. No one package suits them all.
#pragma once

#include <string>
#include <vector>

#include "packager/contents.hpp"

namespace joink::packager {

enum class Target { Kattis, Bapctools, Domjudge, Polygon };
inline constexpr Names<Target, 4> target_names{{"kattis", "bapctools", "domjudge", "polygon"}};

struct Export {
  FileContents files;
  std::vector<std::string> notes;  // On what the target cannot hold.
};

Export for_kattis(const Contents& contents);     // Scored, in the legacy format.
Export for_bapctools(const Contents& contents);  // Pass-fail, in the 2025-09 format.
Export for_domjudge(const Contents& contents);   // As the importers of versions 8 and 9 read it.
Export for_polygon(const Contents& contents);

}  // namespace joink::packager
