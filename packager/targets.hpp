// The files of a package for each contest system. No one package suits them all.
#pragma once

#include <string>
#include <vector>

#include "common/text/names.hpp"
#include "packager/exported_problem.hpp"

namespace joink::packager {

enum class Target { Kattis, Bapctools, Domjudge, Polygon };
inline constexpr Names<Target, 4> target_names{{"kattis", "bapctools", "domjudge", "polygon"}};

struct Export {
  FileContents files;
  std::vector<std::string> notes;  // Each names something that this target cannot hold.
};

Export for_kattis(const ExportedProblem& exported);     // Scored, in the legacy format.
Export for_bapctools(const ExportedProblem& exported);  // Pass-fail, in the 2025-09 format.
Export for_domjudge(
    const ExportedProblem& exported);  // As the importers of versions 8 and 9 read it.
Export for_polygon(const ExportedProblem& exported);

}  // namespace joink::packager
