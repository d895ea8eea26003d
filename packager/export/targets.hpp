// The files of a package for each contest system. No one package suits them all.
#pragma once

#include <string>
#include <vector>

#include "common/text/names.hpp"
#include "packager/export/exported_problem.hpp"

namespace joink::packager {

enum class Target { Kattis, Bapctools, Domjudge, Polygon, Cms };
inline constexpr Names<Target, 5> target_names{
    {"kattis", "bapctools", "domjudge", "polygon", "cms"}};

struct Export {
  Archive files;
  std::vector<std::string> notes;  // Each names something that this target cannot hold.
  bool has_adapters = false;       // Some of the jury's programs were wrapped, and are untried.
  std::function<void(Export&)> finish;  // If it is set, it adds what takes a compiler or TeX.
};

// Throws an InputError that names the part of the package which the target could not judge alike.
Export make_export(const ExportedProblem& exported, Target target);

// These are the parts of make_export that differ.
Export for_kattis(const ExportedProblem& exported);
Export for_bapctools(const ExportedProblem& exported);
Export for_domjudge(const ExportedProblem& exported);
Export for_polygon(const ExportedProblem& exported);
Export for_cms(const ExportedProblem& exported);

}  // namespace joink::packager
