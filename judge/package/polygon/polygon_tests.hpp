// Reads one of Polygon's testsets: its tests, their points, and its groups with their dependencies.
//
// Test 7 becomes "secret/07", or "secret/GROUP/07" if the problem has points and groups. A sample
// becomes "sample/07" unless that would change a score.
#pragma once

#include "judge/package/model/package.hpp"
#include "judge/package/polygon/problem_xml.hpp"

namespace joink::judge {

// Fills in the package's tests and groups, and whether it is scored.
void read_polygon_tests(const ProblemXml& xml, const pugi::xml_node& testset, Package& package);

}  // namespace joink::judge
