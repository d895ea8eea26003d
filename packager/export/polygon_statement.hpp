// The files of a Polygon package that hold its statement in one language.
#pragma once

#include <string>

#include "packager/export/exported_problem.hpp"

namespace joink::packager {

// Returns the path of the file that problem.xml is to name, which is in LaTeX or is a PDF.
std::string add_polygon_statement(const ExportedProblem& exported, const Statement& statement,
                                  Archive& files);

}  // namespace joink::packager
